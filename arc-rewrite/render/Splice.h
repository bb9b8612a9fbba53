// Patches, which change bytes, and how they are applied so that every token keeps its line.
#pragma once

#include "render/SourceText.h"

#include <cstdint>
#include <map>
#include <optional>

namespace arc_rewrite {

/// Puts text in place of the tokens between two offsets. Their comments and line breaks stay.
struct Patch {
  unsigned begin = 0;
  unsigned end = 0;
  std::string text = {};
  /// Whether the spaces around the patch adapt to it.
  bool tidies = false;
  /// An offset on the line to which the text belongs. By default it continues the current line.
  std::optional<unsigned> home = {};
};

/// In the order that they appear, and not overlapping.
using Patches = std::vector<Patch>;
using PatchesByFile = std::map<clang::FileID, Patches>;

/// Patches that begin at the same offset keep their order.
void sortPatches(Patches& patches);

enum class Layout : std::uint8_t {
  Lines,   ///< Starts with a #line directive, and has another wherever a patch upsets the count.
  OneLine, ///< Has no comments or line breaks of the source's.
};

std::string splice(const Unit& unit, TextSpan span, llvm::ArrayRef<Patch> patches, Layout layout);

struct SplicedLines {
  std::string text;
  /// For each patch, where in the text its own begins and ends.
  std::vector<std::pair<unsigned, unsigned>> insertions;
};
/// What splice() makes of these whole lines in the course of their file.
SplicedLines spliceLines(const Unit& unit, TextSpan lines, llvm::ArrayRef<Patch> patches);

} // namespace arc_rewrite
