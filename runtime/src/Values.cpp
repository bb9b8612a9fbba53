// What can be asked of an object whose class is not known, and which may be nil or tagged.
#include "ClassName.h"
#include "Hash.h"
#include "Stop.h"

#include <arc/runtime/array.h>
#include <arc/runtime/casts.h>
#include <arc/runtime/compare.h>
#include <arc/runtime/handoff.h>
#include <arc/runtime/property.h>
#include <arc/runtime/values.h>

#include <cstdio>

namespace arc {
namespace detail {
namespace {

template <class T> const T* as(const Object* object) {
  // The type's entry in the vtable is null if the class was compiled with -fno-rtti.
  const bool canBeCast = object && (isTag(bitsOf(object)) || vtableOf(object)[-1]);
  return canBeCast ? dynamicCast<const T*>(object) : nullptr;
}

String* describeIdentity(const Object* object) {
  const ClassName name(object);
  char text[sizeof name + 32];
  std::snprintf(text, sizeof text, "<%s: %p>", name.text(), static_cast<const void*>(object));
  return String::from(text);
}

int compareArrays(const Array& left, const Array& right) noexcept {
  for (std::size_t index = 0; index < left.count() && index < right.count(); ++index)
    if (const int order = compareValues(left.begin()[index], right.begin()[index]))
      return order;
  return int{left.count() > right.count()} - int{left.count() < right.count()};
}

} // namespace

Object* StandIn<Object>::make(TagBits bits, StandInPlace& place) noexcept {
  if (isNumberTag(bits))
    return StandIn<Number>::make(bits, place);
  return StandIn<String>::make(bits, place);
}

Object* newObjectFor(TagBits bits) {
  if (isNumberTag(bits))
    return new Number(numberIn(bits));
  StandInPlace place;
  return String::allocate(StringAccess::view(StandIn<String>::make(bits, place)), {});
}

Object* pooledObjectFor(TagBits bits) { return autorelease(newObjectFor(bits)); }

const Number* asNumber(const Object* object) noexcept { return as<Number>(object); }
const String* asString(const Object* object) noexcept { return as<String>(object); }
const ValueSemantics* asValue(const Object* object) noexcept { return as<ValueSemantics>(object); }

const Array* asArray(const Object* object) noexcept {
  const ValueSemantics* value = asValue(object);
  return value ? value->arcArray() : nullptr;
}

void stopForWrongCopy(const Object* original, const Object* copy) noexcept {
  stop("a 'copy' property cannot hold the %s that %s::copy() gave; override copy(), or declare the "
       "property with a base class",
       isTag(bitsOf(copy)) ? "tagged value" : ClassName(copy).text(), ClassName(original).text());
}

String* newDescription(const Object* object) {
  return retainAutoreleasedReturnValue(mark() >> describe(object));
}

} // namespace detail

bool isEqual(const Object* left, const Object* right) {
  if (left == right || !left || !right)
    return left == right;
  if (const Number* number = detail::asNumber(left))
    return untag(number)->isEqual(right);
  if (const String* string = detail::asString(left))
    return untag(string)->isEqual(right);
  const ValueSemantics* value = detail::asValue(left);
  return value && value->isEqual(right);
}

std::size_t hashValue(const Object* object) {
  if (const Number* number = detail::asNumber(object))
    return untag(number)->hash();
  if (const String* string = detail::asString(object))
    return untag(string)->hash();
  const ValueSemantics* value = detail::asValue(object);
  return value ? value->hash() : detail::scramble(detail::bitsOf(object));
}

String* describe(const Object* object) {
  if (const Number* number = detail::asNumber(object))
    return untag(number)->description();
  if (const String* string = detail::asString(object))
    return untag(string)->description();
  if (const ValueSemantics* value = detail::asValue(object)) {
    String* text = value->description();
    return text ? text : describe(nullptr);
  }
  return object ? detail::describeIdentity(object) : String::from("nil");
}

int compareValues(const Object* left, const Object* right) noexcept {
  if (left == right || !left || !right)
    return int{left != nullptr} - int{right != nullptr};
  const Number* leftNumber = detail::asNumber(left);
  if (const Number* rightNumber = detail::asNumber(right))
    return leftNumber ? untag(leftNumber)->compare(rightNumber) : 1;
  if (leftNumber)
    return -1;
  const String* leftString = detail::asString(left);
  if (const String* rightString = detail::asString(right))
    return leftString ? untag(leftString)->compare(rightString) : 1;
  if (leftString)
    return -1;
  const Array* leftArray = detail::asArray(left);
  if (const Array* rightArray = detail::asArray(right))
    return leftArray ? detail::compareArrays(*leftArray, *rightArray) : 1;
  if (leftArray)
    return -1;
  return int{detail::isBefore(right, left)} - int{detail::isBefore(left, right)};
}

} // namespace arc
