// The second parse has seen only the output, so the user's files are loaded again for the carets.
#include "verify/Objections.h"

#include <clang/Basic/CharInfo.h>

#include <map>

namespace arc_rewrite {
namespace {

using clang::SourceLocation;

class LineLocator {
public:
  LineLocator(const UserLines& lines, llvm::vfs::FileSystem& files, clang::SourceManager& sources)
      : lines_(lines), files_(files), sources_(sources) {}

  /// The first character of the line that is not blank.
  SourceLocation locate(UserLine place) {
    const clang::FileID file = load(place);
    if (file.isInvalid())
      return blankLineAt(place);
    const SourceLocation start = sources_.translateLineCol(file, place.line, 1);
    if (sources_.getSpellingLineNumber(start) != place.line)
      return blankLineAt(place);
    const llvm::StringRef rest = sources_.getBufferData(file).substr(sources_.getFileOffset(start));
    const size_t indent = rest.take_while(clang::isHorizontalWhitespace).size();
    return start.getLocWithOffset(static_cast<int>(indent));
  }

private:
  clang::FileID load(UserLine place) {
    const auto [entry, isNew] = loaded_.try_emplace(place.file);
    if (isNew) {
      if (auto buffer = files_.getBufferForFile(lines_.pathOf(place)))
        entry->second = add((*buffer)->getBuffer(), place);
    }
    return entry->second;
  }

  /// The user's own #line may name a line that does not exist.
  SourceLocation blankLineAt(UserLine place) {
    const SourceLocation start = sources_.getLocForStartOfFile(add("\n\n", place));
    sources_.AddLineNote(start, place.line, /*FilenameID=*/-1, /*IsFileEntry=*/false,
                         /*IsFileExit=*/false, clang::SrcMgr::C_User);
    return start.getLocWithOffset(1);
  }

  clang::FileID add(llvm::StringRef text, UserLine place) {
    return sources_.createFileID(llvm::MemoryBuffer::getMemBufferCopy(text, lines_.pathOf(place)));
  }

  const UserLines& lines_;
  llvm::vfs::FileSystem& files_;
  clang::SourceManager& sources_;
  llvm::DenseMap<unsigned, clang::FileID> loaded_;
};

} // namespace

void refuse(llvm::ArrayRef<Objection> objections, const UserLines& lines,
            llvm::vfs::FileSystem& files, clang::SourceManager& sources, Reporter& reporter) {
  std::map<UserLine, Objection> firstOnLine;
  for (const Objection& objection : objections)
    firstOnLine.try_emplace(objection.reason.place, objection);

  LineLocator locator(lines, files, sources);
  for (const auto& [reason, notes] : llvm::make_second_range(firstOnLine)) {
    reporter.refuse(reason.place ? locator.locate(reason.place) : SourceLocation(),
                    "cannot rewrite this: " + reason.message);
    for (const Complaint& note : notes)
      if (note.place)
        reporter.note(locator.locate(note.place), note.message);
  }
}

} // namespace arc_rewrite
