// A chained hash table behind getters: filled, searched and walked.
#include "../harness.h"

#include <arc/arc.h>

#include <vector>

class Entry : public arc::Object {
public:
  explicit Entry(int key) : key_(key) {}
  int key() const { return key_; }
  Entry* next() const { return next_; }
  void setNext(Entry* next) { next_ = next; }

private:
  int key_;
  Entry* next_;
};

class Table : public arc::Object {
public:
  explicit Table(int buckets) : buckets_(buckets) {}

  Entry* find(int key) const {
    for (Entry* entry = buckets_[key % buckets_.size()]; entry; entry = entry->next())
      if (entry->key() == key)
        return entry;
    return nullptr;
  }

  void append(int key) {
    Entry* last = buckets_[key % buckets_.size()];
    if (!last) {
      buckets_[key % buckets_.size()] = new Entry(key);
      return;
    }
    while (last->next())
      last = last->next();
    last->setNext(new Entry(key));
  }

  bench::Checksum total() const {
    bench::Checksum sum = 0;
    for (Entry* first : buckets_)
      for (Entry* entry = first; entry; entry = entry->next())
        sum += entry->key();
    return sum;
  }

private:
  std::vector<Entry*> buckets_;
};

static bench::Checksum play(int size) {
  bench::Random random;
  Table* table = new Table(size / 4);
  for (int i = 0; i < size; ++i)
    table->append(random.below(size * 2));
  bench::Checksum sum = 0;
  for (int i = 0; i < size * 2; ++i)
    if (Entry* entry = table->find(random.below(size * 2)))
      sum += entry->key();
  return sum + table->total();
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
