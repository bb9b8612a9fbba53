// Closures that are created, stored, called and dropped, and closures that are only passed down.
#include "../harness.h"

#include <arc/arc.h>

#include <vector>

struct Account : arc::Object {
  long balance = 100;
};

using Task = void (^)();

static Task transfer(Account* from, Account* to, int amount) {
  return ^{
    from->balance -= amount;
    to->balance += amount;
  };
}

static void forEach(const std::vector<Account*>& accounts, int first, void (^visit)(Account*)) {
  for (int i = first; i < first + 4; ++i)
    visit(accounts[i]);
}

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<Account*> accounts;
  for (int i = 0; i < 64; ++i)
    accounts.push_back(new Account);

  bench::Checksum sum = 0;
  std::vector<Task> tasks;
  for (int i = 0; i < size; ++i) {
    Account* payer = accounts[random.below(64)];
    tasks.push_back(transfer(payer, accounts[random.below(64)], i % 10));
    tasks.push_back(^{ payer->balance += i % 3; });
    __block int richer = 0;
    forEach(accounts, i % 60, ^(Account* other) { richer += other->balance >= payer->balance; });
    sum += richer;
  }
  for (Task task : tasks)
    task();
  return sum + accounts[7]->balance;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
