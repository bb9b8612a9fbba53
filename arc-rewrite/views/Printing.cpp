// Nothing in a source or a file's name may reach a terminal as a command.
#include "views/Printing.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>

namespace arc_rewrite {

std::string printable(llvm::StringRef text) {
  std::string shown;
  for (const char character : llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text)) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < ' ' && byte != '\t')
      shown += {'\xE2', '\x90', static_cast<char>(0x80 + byte)};
    else if (byte == 0x7F)
      shown += "\u2421";
    else if (byte < 0xA0 && shown.ends_with('\xC2')) // U+0080 to U+009F, which have no pictures.
      shown.replace(shown.size() - 1, 1, "\uFFFD");
    else
      shown += character;
  }
  return shown;
}

std::optional<llvm::StringRef> pathWithin(llvm::StringRef folder, llvm::StringRef path) {
  return path.consume_front(folder.rtrim('/')) && path.consume_front("/") ? std::optional(path)
                                                                          : std::nullopt;
}

const std::string& currentFolder() {
  static const std::string folder = [] {
    llvm::SmallString<256> path;
    return llvm::sys::fs::real_path(".", path) ? "/" : path.str().str();
  }();
  return folder;
}

std::string shortPath(llvm::StringRef path) {
  return printable(pathWithin(currentFolder(), path).value_or(path));
}

std::string shortPath(const FileLine& place) {
  return shortPath(place.file) + ":" + std::to_string(place.line);
}

std::string counted(size_t count, llvm::StringRef noun) {
  return std::to_string(count) + " " + noun.str() + (count == 1 ? "" : "s");
}

void printInColour(llvm::raw_ostream& out, llvm::raw_ostream::Colors colour,
                   const llvm::Twine& text, bool bold) {
  out.changeColor(colour, bold) << text;
  out.resetColor();
}

void printHeading(llvm::raw_ostream& out, const llvm::Twine& text) {
  printInColour(out, llvm::raw_ostream::SAVEDCOLOR, text, /*bold=*/true);
  out << '\n';
}

} // namespace arc_rewrite
