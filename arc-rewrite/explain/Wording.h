// Names the user's expressions, variables and slots in a few words.
#pragma once

#include "model/Ownership.h"

#include <string>

namespace arc_rewrite {

/// The text between backquotes.
std::string asCode(llvm::StringRef text);
std::string asCode(const clang::NamedDecl* declared);
/// On one line, and shortened if it is long.
std::string asCode(const Unit& unit, TokenRange range);
std::string asCode(const Unit& unit, const clang::Expr* expression);

/// Such as "the result of `make()`" or "the block".
std::string describeValue(const Unit& unit, const clang::Expr* value, TokenRange range);

/// Such as "the strong field `next`", or "the variable `list`" for one that is no slot itself.
std::string describeSlot(const Unit& unit, const clang::ValueDecl* declared);
std::string describeSlot(const Unit& unit, const clang::Expr* slot);

inline std::string goesOutOfScope(const std::string& what) { return what + " goes out of scope"; }

inline std::string temporaryEnds(const std::string& value, bool withLoop = false) {
  return "the temporary that holds " + value + " ends with the " +
         (withLoop ? "loop" : "expression");
}

/// The end of a sentence about something that is no slot, but has slots of this ownership in it.
std::string describeContents(clang::QualType type, Ownership ownership);

} // namespace arc_rewrite
