// Closures that are created, stored, called and dropped, and closures that are only passed down.
#include "../harness.h"
#include "peer.h"

#include <functional>
#include <vector>

struct Account : Counted<Account> {
  long balance = 100;
};

using Task = std::function<void()>;

static Task transfer(Ptr<Account> from, Ptr<Account> to, int amount) {
  return [from = std::move(from), to = std::move(to), amount] {
    from->balance -= amount;
    to->balance += amount;
  };
}

static void forEach(const std::vector<Ptr<Account>>& accounts, int first,
                    const std::function<void(const Ptr<Account>&)>& visit) {
  for (int i = first; i < first + 4; ++i)
    visit(accounts[i]);
}

static bench::Checksum play(int size) {
  bench::Random random;
  std::vector<Ptr<Account>> accounts;
  for (int i = 0; i < 64; ++i)
    accounts.push_back(make<Account>());

  bench::Checksum sum = 0;
  std::vector<Task> tasks;
  for (int i = 0; i < size; ++i) {
    const Ptr<Account>& payer = accounts[random.below(64)];
    tasks.push_back(transfer(payer, accounts[random.below(64)], i % 10));
    tasks.emplace_back([payer, i] { payer->balance += i % 3; });
    int richer = 0;
    forEach(accounts, i % 60,
            [&](const Ptr<Account>& other) { richer += other->balance >= payer->balance; });
    sum += richer;
  }
  for (const Task& task : tasks)
    task();
  return sum + accounts[7]->balance;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
