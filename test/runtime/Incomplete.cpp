// Stores, copies, reads and drops a class that is never completed here.
#include "Incomplete.h"

namespace arc::test {

static_assert(isManaged<Book> && isManaged<const Book>);

Shelf::Shelf() = default;
Shelf::~Shelf() = default;

void Shelf::put(Book* book) {
  const Strong<Book> held = book;
  top = held;
  last = Weak<Book>(top);
}

Book* Shelf::lend() const {
  return last == top ? autoreleaseReturnValue(const_cast<Book*>(retain(last))) : nil;
}

void Shelf::clear() { top = nil; }

} // namespace arc::test
