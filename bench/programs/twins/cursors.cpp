// A chained hash table behind getters: filled, searched and walked.
#include "../harness.h"
#include "peer.h"

#include <vector>

class Entry : public Counted<Entry> {
public:
  explicit Entry(int key) : key_(key) {}
  int key() const { return key_; }
  const Ptr<Entry>& next() const { return next_; }
  void setNext(Ptr<Entry> next) { next_ = std::move(next); }

private:
  int key_;
  Ptr<Entry> next_;
};

class Table : public Counted<Table> {
public:
  explicit Table(int buckets) : buckets_(buckets) {}

  Ptr<Entry> find(int key) const {
    for (const Ptr<Entry>* link = &buckets_[key % buckets_.size()]; *link; link = &(*link)->next())
      if ((*link)->key() == key)
        return *link;
    return nullptr;
  }

  void append(int key) {
    Entry* last = buckets_[key % buckets_.size()].get();
    if (!last) {
      buckets_[key % buckets_.size()] = make<Entry>(key);
      return;
    }
    while (last->next())
      last = last->next().get();
    last->setNext(make<Entry>(key));
  }

  bench::Checksum total() const {
    bench::Checksum sum = 0;
    for (const Ptr<Entry>& first : buckets_)
      for (const Entry* entry = first.get(); entry; entry = entry->next().get())
        sum += entry->key();
    return sum;
  }

private:
  std::vector<Ptr<Entry>> buckets_;
};

static bench::Checksum play(int size) {
  bench::Random random;
  const Ptr<Table> table = make<Table>(size / 4);
  for (int i = 0; i < size; ++i)
    table->append(random.below(size * 2));
  bench::Checksum sum = 0;
  for (int i = 0; i < size * 2; ++i)
    if (const Ptr<Entry> entry = table->find(random.below(size * 2)))
      sum += entry->key();
  return sum + table->total();
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
