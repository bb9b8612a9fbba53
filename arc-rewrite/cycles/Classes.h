// What managed classes can hold, and what the code is seen to put in them. Classes and slots are
// known by keys that are the same in every source, so that the findings of a project can be merged.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace arc_rewrite {

struct FileLine {
  std::string file;
  unsigned line = 0;

  auto operator<=>(const FileLine&) const = default;
};

struct Classes {
  /// A strong slot in an object, at any depth of structs and containers.
  struct Field {
    enum class Holds : std::uint8_t {
      Class,    ///< The one that its type names, or one derived from it.
      Closure,  ///< Only its stores tell what that holds.
      Anything, ///< The same for `arc::id` or one of the runtime's containers.
    };
    Holds holds = Holds::Class;
    std::string target;
    /// Such as "rows[].label".
    std::string path;
    FileLine place;
    /// The class's own field, and the innermost one on the path.
    std::set<std::string> slots;
  };
  struct Class {
    std::string name;
    std::vector<std::string> bases;
    std::vector<Field> fields;
  };
  /// An object that is put in a slot, by itself or in a closure.
  struct Deposit {
    FileLine place;
    std::string target;
    /// The name by which a closure has it, or nothing.
    std::string capturedAs;
    /// It is `this`, or it is put in an object that it holds.
    bool isSelf = false;

    auto operator<=>(const Deposit&) const = default;
  };

  void merge(Classes other);

  std::map<std::string, Class> byKey;
  /// By slot: a field, variable, parameter or result.
  std::map<std::string, std::set<Deposit>> deposits;
  /// For each slot, those whose values it is given.
  std::map<std::string, std::set<std::string>> feeds;
  /// For each field, those with which some function makes two objects, or one, hold each other.
  std::map<std::string, std::set<std::string>> opposites;
};

} // namespace arc_rewrite
