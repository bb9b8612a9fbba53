// Arrays: what they hold, when they let go of it, and their value.
#include "Support.h"

#include <arc/runtime/array.h>

#include <stdexcept>

namespace arc::test {
namespace {

using Arrays = Fixture;

std::string textOf(const Array* array) { return claimed(array->description())->str(); }

TEST_F(Arrays, AreChangedInPlace) {
  const Strong<MutableArray> list = adopt(new MutableArray{box(1), nil});
  list->add(box(3));
  list->insert(0, box(0));
  list->insert(4, box(4));
  list->replace(2, box(2));
  EXPECT_EQ(textOf(list), "(0, 1, 2, 3, 4)");
  list->removeAt(1);
  list->removeLast();
  EXPECT_EQ(textOf(list), "(0, 2, 3)");
  EXPECT_TRUE(list->first() == box(0) && list->last() == box(3));
  EXPECT_EQ(list->indexOf(box(2.0)), 1U);
  EXPECT_EQ(list->indexOf(nil), Array::notFound);
  list->removeAll();
  list->removeLast();
  EXPECT_TRUE(list->count() == 0 && !list->first() && !list->last());
}

TEST_F(Arrays, AnIndexOutOfRangeThrowsAndChangesNothing) {
  const Strong<MutableArray> list = adopt(new MutableArray{box(1)});
  EXPECT_THROW(list->at(1), std::out_of_range);
  EXPECT_THROW(list->insert(2, nil), std::out_of_range);
  EXPECT_THROW(list->replace(1, nil), std::out_of_range);
  EXPECT_THROW(list->removeAt(1), std::out_of_range);
  EXPECT_EQ(textOf(list), "(1)");
}

TEST_F(Arrays, CopiesAreEqualAndIndependent) {
  const Strong<MutableArray> list = adopt(new MutableArray{box(1), make<Probe>()});
  const Strong<Array> fixed = adopt(list->copy());
  EXPECT_EQ(dynamic_cast<MutableArray*>(fixed.get()), nullptr);
  EXPECT_EQ(adopt(fixed->copy()), fixed);
  EXPECT_TRUE(isEqual(list, fixed) && isEqual(adopt(fixed->mutableCopy()), fixed));
  list->replace(0, box(1.0));
  EXPECT_EQ(hashValue(list), hashValue(fixed));
  list->replace(0, box(2));
  EXPECT_FALSE(isEqual(list, fixed) || isEqual(fixed, box(1)) || isEqual(fixed, fixed->at(1)));
}

TEST_F(Arrays, AnElementsDestructorFindsTheArrayWhole) {
  const Strong<MutableArray> list = make<MutableArray>();
  const auto addMeddler = [&] {
    const Strong<Probe> meddler = make<Probe>();
    meddler->onDeath = [&] { list->add(box(list->count())); };
    list->insert(0, meddler);
  };
  addMeddler();
  list->removeAll();
  addMeddler();
  list->removeAt(0);
  addMeddler();
  list->replace(0, nil);
  EXPECT_EQ(textOf(list), "(nil, 0, 1, 3)");
}

TEST_F(Arrays, AStepThatThrowsStillDrainsItsPool) {
  const Strong<Array> array = adopt(new Array{box(1), box(2)});
  const auto step = [](id) {
    autorelease(new Probe("p"));
    throw std::runtime_error("step");
  };
  EXPECT_THROW(array->enumerate(globalBlock(step)), std::runtime_error);
  EXPECT_EQ(deaths, "p");
}

} // namespace
} // namespace arc::test
