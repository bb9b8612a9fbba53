// The calls that instrumented code makes to the reports. Each does nothing unless one is wanted.
#pragma once

#include <arc/runtime/config.h>

#include <cstddef>
#include <cstdint>

namespace arc {
class Object;
} // namespace arc

namespace arc::instrumented {

/// Takes the place of `exit`, so that any thread may end the program and have it checked.
[[noreturn]] ARC_DETAIL_EXPORT void exit(int status) noexcept;

} // namespace arc::instrumented

namespace arc::detail {

/// Reads ARC_DEBUG, the first time that it is called.
ARC_DETAIL_EXPORT void startDebugging() noexcept;

/// If it dies on the main thread, the program is ending, and the globals are still there.
struct ARC_DETAIL_EXPORT ThreadEndMarker {
  ~ThreadEndMarker();
};

/// The last step on the way from an object to one of its slots.
struct Place {
  enum class Kind : std::uint8_t { Field, Index, Position, NumberKey, TextKey };

  const Place* outer;
  Kind kind;
  const char* text;
  /// For a TextKey, the text's length.
  std::int64_t number;
};

/// Finds the strong slots that a value owns.
using Walk = void (*)(const void* value, const Place* place);

/// Its address stands for T, which need not be complete, and needs no RTTI.
template <class T> inline char typeKey;

/// Spells T, even without RTTI.
template <class T> constexpr const char* signatureOf() noexcept {
  return static_cast<const char*>(__PRETTY_FUNCTION__);
}

struct WatchedType {
  enum class Role : std::uint8_t { Object, Block, Variable };

  const char* signature;
  Walk walk;
  Role role;
  /// The key of a block's lambda.
  const void* closure;
  bool hasOwnAllocator;
};

struct Birth {
  /// If it is null, the call stack gives the line.
  const char* file;
  unsigned line;
  /// Taken before the constructor runs, so that an object is older than those that it makes.
  std::uint64_t serial;
};

/// Counts from 1, or gives 0 if no report is wanted.
ARC_DETAIL_EXPORT std::uint64_t nextSerial() noexcept;

/// From the constructor of Object.
ARC_DETAIL_EXPORT void noteConstruction(const Object* object) noexcept;

/// After the last constructor. `whole` is the address of the complete object.
ARC_DETAIL_EXPORT void watch(const Object* object, const void* whole, const WatchedType& type,
                             const Birth& birth) noexcept;

ARC_DETAIL_EXPORT const Object* noteAutorelease(const Object* object) noexcept;

ARC_DETAIL_EXPORT extern bool zombiesAreKept;
ARC_DETAIL_EXPORT void stopIfZombie(const Object* object, const char* file, unsigned line) noexcept;

/// `captures` names those that may hold objects, in order, with spaces between. A `*` precedes one
/// that may hold several.
ARC_DETAIL_EXPORT void describeClosure(std::uint64_t id, const char* file, unsigned line,
                                       const char* captures) noexcept;

// A key is the address of a typeKey or of a std::type_info.
ARC_DETAIL_EXPORT void registerClosure(const void* key, std::uint64_t id) noexcept;
ARC_DETAIL_EXPORT void registerWalk(const void* key, Walk walk) noexcept;
/// Null if there is none.
ARC_DETAIL_EXPORT Walk registeredWalk(const void* key) noexcept;

// What a Walk finds. The address of each slot keeps it from being counted twice.

ARC_DETAIL_EXPORT void foundObject(const void* slot, const Object* object, const Place* place);
/// A smart pointer to something that is not managed, and has that many owners.
ARC_DETAIL_EXPORT void foundPart(const void* slot, const void* part, Walk walk, long owners,
                                 const Place* place);
/// False if the `std::shared_ptr` at that address was given a deleter, which may delete nothing.
ARC_DETAIL_EXPORT bool hasDefaultDeleter(const void* sharedPointer) noexcept;
/// Nothing can name a closure's captures. So it is copied, and holds what its copy retains.
ARC_DETAIL_EXPORT void foundClosure(const void* slot, void (*copy)(const void*), const void* key,
                                    const Place* place);

} // namespace arc::detail
