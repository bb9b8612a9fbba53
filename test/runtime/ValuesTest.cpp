// Numbers and strings, tagged and on the heap.
#include "Support.h"

#include <arc/lowered.h>
#include <arc/runtime/scoped_pool.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <iomanip>
#include <limits>
#include <set>
#include <sstream>
#include <typeinfo>
#include <vector>

namespace arc::test {
namespace {

using Values = Fixture;
using namespace std::string_literals;

template <class Value> auto boxed(const Value& value) { return claimed(box(value)); }
std::string printed(const Object* object) { return claimed(describe(object))->str(); }

constexpr long long tagBound = 1LL << 57;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

static_assert(std::is_same_v<decltype(Strong<Probe>().operator->()), Probe*>,
              "a class that cannot be tagged is followed with no test");

TEST_F(Values, IntegersAreTaggedExactlyWhenTheyFit) {
  for (const long long value :
       {0LL, 1LL, -1LL, tagBound - 1, -tagBound, tagBound, -tagBound - 1, LLONG_MAX, LLONG_MIN}) {
    const Strong<Number> number = boxed(value);
    EXPECT_EQ(debug::isTagged(number), value >= -tagBound && value < tagBound) << value;
    EXPECT_EQ(number->intValue(), value);
    EXPECT_EQ(number->doubleValue(), static_cast<double>(value));
    EXPECT_EQ(number->boolValue(), value != 0);
    EXPECT_TRUE(number->isInteger());
  }
  EXPECT_EQ(boxed(ULLONG_MAX)->unsignedValue(), ULLONG_MAX);
  EXPECT_EQ(boxed(ULLONG_MAX)->doubleValue(), 0x1p64);
}

TEST_F(Values, DoublesKeepEveryBit) {
  for (const double value : {0.0, -0.0, 1.5, -1.5, 0.1, 1e300, 5e-324, infinity, -infinity}) {
    EXPECT_EQ(boxed(value)->doubleValue(), value);
    EXPECT_EQ(std::signbit(boxed(value)->doubleValue()), std::signbit(value));
    EXPECT_FALSE(boxed(value)->isInteger());
  }
  EXPECT_TRUE(debug::isTagged(boxed(0.1F)));
  EXPECT_FALSE(debug::isTagged(boxed(0.1)));
}

TEST_F(Values, DoublesBecomeIntegersWithoutOverflow) {
  EXPECT_EQ(boxed(-2.9)->intValue(), -2);
  EXPECT_EQ(boxed(1e300)->intValue(), LLONG_MAX);
  EXPECT_EQ(boxed(-infinity)->intValue(), LLONG_MIN);
  EXPECT_EQ(boxed(notANumber)->intValue(), 0);
  EXPECT_EQ(boxed(1e19)->unsignedValue(), 10'000'000'000'000'000'000ULL);
  EXPECT_EQ(boxed(-1.0)->unsignedValue(), 0U);
  EXPECT_EQ(boxed(infinity)->unsignedValue(), ULLONG_MAX);
}

TEST_F(Values, OrderEqualityAndHashAgree) {
  const Strong<Object> other = make<Probe>();
  // Rising, and the values in one row are equal.
  const std::vector<std::vector<Strong<Object>>> rows = {
      {nil},
      {boxed(-infinity)},
      {boxed(LLONG_MIN), boxed(-0x1p63)},
      {boxed(-3), boxed(-3.0)},
      {boxed(0), boxed(0.0), boxed(-0.0), boxed(false)},
      {boxed(0.1), boxed(0.1)},
      {boxed(1LL << 53), boxed(0x1p53)},
      {boxed((1LL << 53) + 1)},
      {boxed(LLONG_MAX)},
      {boxed(1ULL << 63), boxed(0x1p63)},
      {boxed(ULLONG_MAX)},
      {boxed(0x1p64)},
      {boxed(notANumber), boxed(-notANumber)},
      {boxed("")},
      {boxed("a"), ARC_STRING("a")},
      {boxed("a\0"s)},
      {boxed("a long string"), ARC_STRING("a long string")},
      {boxed("\xff")},
      {other}};
  std::set<std::size_t> hashes;
  for (std::size_t row = 0; row < rows.size(); ++row)
    for (const Object* left : rows[row]) {
      EXPECT_EQ(hashValue(left), hashValue(rows[row][0])) << left;
      hashes.insert(hashValue(left));
      for (std::size_t otherRow = 0; otherRow < rows.size(); ++otherRow)
        for (const Object* right : rows[otherRow]) {
          EXPECT_EQ(isEqual(left, right), row == otherRow) << left << " and " << right;
          EXPECT_EQ(LessByValue()(left, right), row < otherRow) << left << " and " << right;
        }
    }
  EXPECT_GT(hashes.size(), rows.size() * 2 / 3);
}

TEST_F(Values, StringsOfEveryLengthKeepTheirBytes) {
  std::string text;
  for (const char byte : "\xff\0z\x80ghijklmnopqrstu"s) {
    const Strong<String> string = boxed(text);
    EXPECT_EQ(debug::isTagged(string), text.size() <= 7);
    EXPECT_EQ(string->length(), text.size());
    EXPECT_EQ(string->str(), text);
    EXPECT_EQ(adopt(string->copy()), string);
    text += byte;
  }
  EXPECT_EQ(claimed(String::from({}))->length(), 0U);
}

TEST_F(Values, StringsAreJoinedAndCut) {
  const Strong<String> word = ARC_STRING("tagged");
  const Strong<String> twice = claimed(word->appending(word));
  EXPECT_EQ(twice->str(), "taggedtagged");
  EXPECT_TRUE(twice->hasPrefix(word) && twice->hasSuffix(word) && word->hasPrefix(nil));
  EXPECT_FALSE(word->hasPrefix(twice) || word->hasSuffix(twice));
  EXPECT_FALSE(word->hasPrefix(ARC_STRING("ed")) || word->hasSuffix(ARC_STRING("ta")));
  EXPECT_EQ(claimed(twice->substring(6)), word);
  EXPECT_EQ(claimed(twice->substring(1, 9))->str(), "aggedtagg");
  EXPECT_EQ(claimed(word->substring(99))->length(), 0U);
  EXPECT_EQ(claimed(word->appending(nil)), word);
}

TEST_F(Values, AreDescribedAndPrinted) {
  EXPECT_EQ(printed(boxed(LLONG_MIN)), "-9223372036854775808");
  EXPECT_EQ(printed(boxed(ULLONG_MAX)), "18446744073709551615");
  EXPECT_EQ(printed(boxed(0.1)), "0.1");
  EXPECT_EQ(printed(boxed(0.1 + 0.2)), "0.30000000000000004");
  EXPECT_EQ(printed(nil), "nil");
  const Strong<Probe> probe = make<Probe>();
  std::ostringstream address;
  address << probe;
  EXPECT_EQ(printed(probe), "<arc::test::Probe: " + address.str() + ">");

  std::ostringstream stream;
  stream << std::hex << Strong<Object>(boxed(255)) << std::setw(4) << Weak<String>(ARC_STRING("ab"))
         << Strong<Object>(probe);
  EXPECT_EQ(stream.str(), "ff  ab" + address.str());
}

TEST_F(Values, CastsKnowTheClassOfATag) {
  id number = box(1);
  id string = ARC_STRING("a");
  EXPECT_EQ(dynamicCast<const Number*>(number), box(1));
  EXPECT_EQ(dynamicCast<String*>(string), ARC_STRING("a"));
  EXPECT_EQ(dynamicCast<void*>(number), static_cast<void*>(number));
  EXPECT_FALSE(dynamicCast<String*>(number) || dynamicCast<Number*>(string));
  EXPECT_FALSE(dynamicCast<Probe*>(number) || dynamicCast<Padding*>(string));
  EXPECT_FALSE(dynamicCast<Number*>(id{}) || staticCast<Number*>(id{}));
  EXPECT_EQ(untag(staticCast<Number*>(number))->intValue(), 1);
  const auto classOf = [](const Object& object) { return typeid(object).name(); };
  EXPECT_STREQ(classOf(*untag(number)), typeid(Number).name());
  EXPECT_STREQ(classOf(*untag(string).operator->()), typeid(String).name());
}

TEST_F(Values, AReferenceToATaggedValueCanBeKept) {
  const auto keep = [](Number& number) { return Strong(&number); };
  const Strong<Number> kept = keep(*untag(box(5)));
  EXPECT_EQ(debug::retainCount(kept), 1U);
  EXPECT_EQ(kept->intValue(), 5);
  EXPECT_EQ(kept->copy(), box(5));

  const detail::ScopedPool pool;
  const String& lasting = *untagInPool(ARC_STRING("short"));
  EXPECT_EQ(lasting.str(), "short");
  EXPECT_EQ(Weak<Number>(box(6))->intValue(), 6);
  EXPECT_EQ((*Weak<Number>(box(7))).intValue(), 7);
}

TEST_F(Values, GenericCodeUntagsOnlyWhatIsManaged) {
  const auto length = [](auto* pointer) { return (ifManaged::untag(), pointer)->length(); };
  std::string standard = "four";
  EXPECT_EQ(length(&standard), 4U);
  EXPECT_EQ(length(ARC_STRING("two")), 3U);
}

} // namespace
} // namespace arc::test
