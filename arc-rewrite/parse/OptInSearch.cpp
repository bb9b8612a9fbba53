// Follows every #include to every file that it could name. It needs no macros, and so need not
// read the standard library.
#include "parse/OptInSearch.h"

#include "parse/FileLimit.h"

#include <clang/Lex/DependencyDirectivesScanner.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

namespace scan = clang::dependency_directives_scan;
using llvm::StringRef;

bool includesFile(const scan::Directive& directive) {
  return llvm::is_contained(
      {scan::pp_include, scan::pp_include_next, scan::pp_import, scan::pp___include_macros},
      directive.Kind);
}

/// The scanner knows neither other encodings nor the other spellings of `#`.
bool suitsScanner(StringRef text) {
  return !text.contains('\0') && !text.contains("%:") && !text.contains("?\?=");
}

struct Folder {
  StringRef name;
  bool isSystem = false;
};

class OptInSearch {
public:
  OptInSearch(const HeaderSources& headers, clang::FileManager& files)
      : headers_(headers), files_(files),
        optInHeader_(files.getOptionalFileRef(headers.runtimeIncludes + "/arc/arc.h")) {}

  OptIn run(StringRef source) {
    if (!addFrom({""}, source))
      return OptIn::Unknown;
    for (const std::string& name : headers_.forcedHeaders)
      follow('"' + name + '"', {"."});
    while (answer_ == OptIn::No && !pending_.empty()) {
      const auto [file, isSystem] = pending_.pop_back_val();
      read(file, isSystem);
    }
    return answer_;
  }

private:
  void conclude(OptIn answer) { answer_ = std::max(answer_, answer); }

  void read(clang::FileEntryRef file, bool isSystem) {
    if (file.getSize() > largestFileBytes) {
      conclude(OptIn::Unknown);
      return;
    }
    const auto buffer = files_.getBufferForFile(file);
    const StringRef text = buffer ? (*buffer)->getBuffer() : "";
    llvm::SmallVector<scan::Token> tokens;
    llvm::SmallVector<scan::Directive> directives;
    if (!buffer || !suitsScanner(text) ||
        clang::scanSourceForDependencyDirectives(text, tokens, directives)) {
      conclude(OptIn::Unknown);
      return;
    }
    for (const scan::Directive& directive : llvm::make_filter_range(directives, includesFile)) {
      const scan::Token& operand = directive.Tokens.take_front(3).back();
      follow(text.substr(operand.Offset, operand.Length), {file.getDir().getName(), isSystem});
    }
  }

  void follow(StringRef operand, Folder includerFolder) {
    const bool isQuoted = operand.starts_with("\"");
    if ((!isQuoted && !operand.starts_with("<")) || operand.size() < 3 || operand.contains('\\')) {
      conclude(OptIn::Unknown);
      return;
    }
    const StringRef name = operand.drop_front().drop_back();
    const bool isBeside = isQuoted && addFrom(includerFolder, name);
    // Any other that is missing is taken for the standard library's, or another system's.
    const bool isExpected = (isQuoted && !includerFolder.isSystem) || name.starts_with("arc/");
    if (!addFromFolders(name) && !isBeside && isExpected)
      conclude(OptIn::Unknown);
  }

  /// Returns whether any has the file.
  bool addFromFolders(StringRef name) {
    const auto [entry, isNew] = searched_.try_emplace(name);
    if (isNew) {
      entry->second = addFrom({headers_.runtimeIncludes, /*isSystem=*/true}, name);
      for (const std::string& folder : headers_.userFolders)
        entry->second |= addFrom({folder}, name);
      for (const std::string& folder : headers_.systemFolders)
        entry->second |= addFrom({folder, /*isSystem=*/true}, name);
    }
    return entry->second;
  }

  /// Returns whether the folder has the file.
  bool addFrom(Folder folder, StringRef name) {
    llvm::SmallString<256> path(llvm::sys::path::is_absolute(name) ? "" : folder.name);
    llvm::sys::path::append(path, name);
    const clang::OptionalFileEntryRef file = files_.getOptionalFileRef(path);
    if (!file)
      return false;
    if (file == optInHeader_)
      conclude(OptIn::Likely);
    // Through a link in another folder, a file has other neighbours.
    else if (seen_.insert({&file->getFileEntry(), &file->getDir().getDirEntry()}).second)
      pending_.emplace_back(*file, folder.isSystem);
    return true;
  }

  const HeaderSources& headers_;
  clang::FileManager& files_;
  clang::OptionalFileEntryRef optInHeader_;
  OptIn answer_ = OptIn::No;
  llvm::StringMap<bool> searched_;
  llvm::DenseSet<std::pair<const clang::FileEntry*, const clang::DirectoryEntry*>> seen_;
  llvm::SmallVector<std::pair<clang::FileEntryRef, bool>> pending_;
};

} // namespace

OptIn searchForOptIn(StringRef source, const HeaderSources& headers, clang::FileManager& files) {
  return OptInSearch(headers, files).run(source);
}

} // namespace arc_rewrite
