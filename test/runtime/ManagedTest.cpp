// Which types are managed, incomplete classes, and constant expressions.
#include "Incomplete.h"
#include "Support.h"

namespace arc::test {

class Book : public Padding, public Probe {
public:
  Book() : Probe("book") {}
};
const Object* arcObject(const Book* book) { return book; }

namespace {

using Managed = Fixture;

struct Unknown;
struct Private : private Book {};
struct Other : Object {};
struct Twice : Book, Other {};
union Union {};

static_assert(isManaged<Object> && isManaged<const Probe> && isManaged<volatile Screen>);
static_assert(!isManaged<Unknown> && !isManaged<Private> && !isManaged<Twice> && !isManaged<Union>);
static_assert(!isManaged<void> && !isManaged<int() const> && !isManaged<Probe&> &&
              !isManaged<Probe*> && !isManaged<Probe[2]> && !isManaged<Strong<Probe>>);
static_assert(mayBeTagged<Object> && !mayBeTagged<Probe>);

struct Later;
struct Early {
  void set(Later* later) { weak = strong = later; }
  Strong<Later> strong;
  Weak<Later> weak;
};
struct Later : Counted {};

constexpr bool nilIsConstant() {
  Probe* slot = retainAutoreleasedReturnValue(mark() >> autoreleaseReturnValue<Probe>(nil));
  storeStrong(slot, retain(slot));
  release(autorelease(slot));
  Weak<Probe> weak = initWeak(slot);
  storeWeak(weak, slot);
#if __cplusplus >= 202002L
  Strong<Probe> strong = adopt(loadWeakRetained(weak));
  storeStrong(strong, weak);
  if (strong != weak || strong < slot)
    return false;
#endif
  return weak == nil;
}
static_assert(nilIsConstant());

// Dynamic initialisation of `constant` would undo the store that comes before it.
extern Strong<Object> constant;
const bool storedEarly = (constant = taggedValue()) != nil;
Strong<Object> constant = nullptr;

TEST_F(Managed, NilGlobalsAreConstantInitialised) {
  EXPECT_TRUE(storedEarly);
  EXPECT_EQ(constant, taggedValue());
}

TEST_F(Managed, AClassThatAnotherFileNeverCompletes) {
  Shelf shelf;
  Book* const book = new Book;
  shelf.put(book);
  release(book);
  EXPECT_EQ(adopt(retainAutoreleasedReturnValue(mark() >> shelf.lend())), book);
  EXPECT_EQ(shelf.last->name, "book");
  shelf.clear();
  EXPECT_EQ(deaths, "book");
  EXPECT_FALSE(shelf.last);
}

TEST_F(Managed, AClassThatIsCompletedLaterNeedsNoMarker) {
  Early early;
  early.set(make<Later>());
  EXPECT_EQ(debug::retainCount(early.strong), 1U);
  EXPECT_EQ(early.weak, early.strong);
}

} // namespace
} // namespace arc::test
