// Slots of a class that Incomplete.cpp never sees whole.
#pragma once

#include <arc/runtime.h>

namespace arc::test {

class Book;
const Object* arcObject(const Book* book);

struct Shelf {
  Shelf();
  ~Shelf();
  void put(Book* book);
  Book* lend() const;
  void clear();

  Strong<Book> top;
  Weak<const Book> last;
};

} // namespace arc::test
