// Makes the user's text and paths fit to show.
#pragma once

#include "cycles/Classes.h"

#include <llvm/ADT/Twine.h>
#include <llvm/Support/raw_ostream.h>

#include <string>

namespace arc_rewrite {

/// Valid UTF-8 with no control character but the tab. Each becomes its picture, or else U+FFFD.
std::string printable(llvm::StringRef text);

/// The rest of a path after a folder, if it is in that folder.
std::optional<llvm::StringRef> pathWithin(llvm::StringRef folder, llvm::StringRef path);
/// With links followed, as a report's paths have them.
const std::string& currentFolder();
/// Printable, and relative if it is in the current folder.
std::string shortPath(llvm::StringRef path);
std::string shortPath(const FileLine& place);

/// Such as "1 file" or "2 files".
std::string counted(size_t count, llvm::StringRef noun);

/// SAVEDCOLOR with `bold` is plain bold text.
void printInColour(llvm::raw_ostream& out, llvm::raw_ostream::Colors colour,
                   const llvm::Twine& text, bool bold = false);
void printHeading(llvm::raw_ostream& out, const llvm::Twine& text);

} // namespace arc_rewrite
