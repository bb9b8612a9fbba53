// The patches say which lines change, so the two texts never need comparing.
#include "explain/Listing.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/STLExtras.h>

namespace arc_rewrite {
namespace {

/// Where the line that holds the offset ends, after its break. These are the breaks that Clang
/// knows.
unsigned endOfLine(llvm::StringRef text, unsigned offset) {
  const size_t found = text.find_first_of("\r\n", offset);
  if (found == llvm::StringRef::npos)
    return static_cast<unsigned>(text.size());
  return static_cast<unsigned>(found) + (text.substr(found).starts_with("\r\n") ? 2 : 1);
}

class Lister {
public:
  Lister(const Unit& unit, clang::FileID file) : unit_(unit), whole_(wholeFile(unit, file)) {
    report_.source = textOf(unit, whole_);
    report_.byteOrderMark = textOf(unit, {file, 0, whole_.begin});
  }

  FileReport run(llvm::ArrayRef<Patch> patches) {
    const llvm::StringRef text = unit_.sources.getBufferData(whole_.file);
    for (unsigned begin = whole_.begin; begin < whole_.end;) {
      // A patch that spans a line break takes the next line, and that line's patches, with it.
      unsigned end = endOfLine(text, begin);
      size_t count = 0;
      for (; count < patches.size() && (patches[count].begin < end || end == whole_.end); ++count)
        if (patches[count].end >= end)
          end = endOfLine(text, patches[count].end);
      addLines({whole_.file, begin, end}, patches.take_front(count));
      patches = patches.drop_front(count);
      begin = end;
    }
    return std::move(report_);
  }

private:
  [[nodiscard]] Extent inSource(unsigned begin, unsigned end) const {
    return {begin - whole_.begin, end - whole_.begin};
  }

  void addLines(TextSpan span, llvm::ArrayRef<Patch> patches) {
    const auto start = static_cast<unsigned>(report_.output.size());
    const SplicedLines spliced = spliceLines(unit_, span, patches);
    report_.output += spliced.text;
    for (const auto& [patch, inserted] : llvm::zip_equal(patches, spliced.insertions))
      report_.replacements.push_back(
          {inSource(patch.begin, patch.end), {start + inserted.first, start + inserted.second}});
    pairLines(inSource(span.begin, span.end), start);
  }

  /// Patches keep line breaks where they can. The last line takes whatever the output has gained.
  void pairLines(Extent source, unsigned output) {
    while (source.begin < source.end) {
      const unsigned sourceEnd = endOfLine(report_.source, source.begin);
      const unsigned outputEnd = sourceEnd == source.end
                                     ? static_cast<unsigned>(report_.output.size())
                                     : endOfLine(report_.output, output);
      report_.lines.push_back({{source.begin, sourceEnd}, {output, outputEnd}});
      source.begin = sourceEnd;
      output = outputEnd;
    }
  }

  const Unit& unit_;
  TextSpan whole_;
  FileReport report_;
};

} // namespace

FileReport listFile(const Unit& unit, clang::FileID file, Patches patches) {
  sortPatches(patches);
  return Lister(unit, file).run(patches);
}

} // namespace arc_rewrite
