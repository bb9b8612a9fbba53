// A file as lines of raw tokens, so that both sides of every #if can be read.
#pragma once

#include "parse/RawTokens.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>

#include <cstdint>
#include <vector>

namespace arc_rewrite {

struct RawLine {
  enum class Kind : std::uint8_t {
    Text,
    If,   ///< Also #ifdef and #ifndef.
    Else, ///< Also #elif and its kin.
    Endif,
    Define, ///< Also #undef.
    Include,
    Other,
  };

  Kind kind = Kind::Text;
  /// Where the line's first token is in the file's text.
  const char* start = nullptr;
  /// Whether the condition is only that a macro is, or is not, defined.
  bool testsDefinition = false;
  /// The macro that is defined.
  llvm::StringRef macro;
  /// A condition, a header's name, a macro's body without its parameters, or the text.
  llvm::SmallVector<RawToken, 0> tokens;
};

/// A NUL must follow the text.
std::vector<RawLine> splitLines(llvm::StringRef text, const clang::LangOptions& language);

} // namespace arc_rewrite
