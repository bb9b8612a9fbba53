// The example of docs/optimiser.md, which shows its output.
// RUN: %optimised
#include <arc/arc.h>

struct Entry : arc::Object {
  int key() const { return number; }
  Entry* next() const { return following; }

  int number = 0;
  Entry* following;
};

struct Table {
  Entry* find(int key) const {
    for (Entry* entry = first; entry; entry = entry->next())
      if (entry->key() == key)
        return entry;
    return nullptr;
  }

  Entry* first;
};

// CHECK: bool has(const Table& table, int key) { return table.find(key) != nullptr; }
bool has(const Table& table, int key) { return table.find(key) != nullptr; }
