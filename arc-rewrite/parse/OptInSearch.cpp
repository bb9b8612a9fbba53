// Follows every #include to every file that it could name. It needs no macros, and so need not
// read the standard library.
#include "parse/OptInSearch.h"

#include "parse/FileLimit.h"
#include "parse/Splices.h"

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

/// Among the built-in folders, these names belong to the C and C++ libraries.
bool isOfStandardLibrary(StringRef name) {
  static constexpr StringRef cHeaders[] = {
      "assert", "complex",   "ctype",   "errno",  "fenv",   "float",  "inttypes",
      "iso646", "limits",    "locale",  "math",   "setjmp", "signal", "stdalign",
      "stdarg", "stdatomic", "stdbool", "stddef", "stdint", "stdio",  "stdlib",
      "string", "tgmath",    "time",    "uchar",  "wchar",  "wctype"};
  return name.starts_with("bits/") ||
         (name.consume_back(".h") && llvm::is_contained(cHeaders, name));
}

/// Such as <vector>.
bool looksLikeCxxLibrary(StringRef operand) {
  return operand.starts_with("<") && operand.find_first_of("./") == StringRef::npos;
}

struct Folder {
  StringRef name;
  /// What a built-in header lacks is taken for the compiler's own, or another system's.
  bool isBuiltIn = false;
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
    while (answer_ < OptIn::Unknown && !pending_.empty()) {
      const auto [file, isBuiltIn] = pending_.pop_back_val();
      read(file, isBuiltIn);
    }
    return answer_;
  }

private:
  void conclude(OptIn answer) { answer_ = std::max(answer_, answer); }

  void read(clang::FileEntryRef file, bool isBuiltIn) {
    // What is read from these here would be lost to the compiler.
    if (file.isNamedPipe() || file.isDeviceFile())
      return;
    if (file.getSize() > largestFileBytes) {
      conclude(OptIn::Unknown);
      return;
    }
    const auto buffer = files_.getBufferForFile(file);
    if (!buffer) {
      conclude(OptIn::Unknown);
      return;
    }
    // The scanner overlooks a splice within `/*` or `//`. In a raw string, though, there are none.
    const StringRef text = (*buffer)->getBuffer();
    const std::string joined = withoutSplices(text);
    const Folder folder{file.getDir().getName(), isBuiltIn};
    followIncludes(joined, folder);
    if (joined.size() != text.size() && StringRef(joined).contains("R\""))
      followIncludes(text, folder);
  }

  void followIncludes(StringRef text, Folder folder) {
    llvm::SmallVector<scan::Token> tokens;
    llvm::SmallVector<scan::Directive> directives;
    if (!suitsScanner(text) || clang::scanSourceForDependencyDirectives(text, tokens, directives)) {
      conclude(OptIn::Unknown);
      return;
    }
    for (const scan::Directive& directive : llvm::make_filter_range(directives, includesFile)) {
      const scan::Token& operand = directive.Tokens.take_front(3).back();
      follow(text.substr(operand.Offset, operand.Length), folder);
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
    if (!addFromFolders(name) && !isBeside && !includerFolder.isBuiltIn &&
        !looksLikeCxxLibrary(operand))
      conclude(OptIn::Incomplete);
  }

  /// Returns whether any has the file.
  bool addFromFolders(StringRef name) {
    const auto [entry, isNew] = searched_.try_emplace(name);
    bool& isFound = entry->second;
    if (!isNew)
      return isFound;
    isFound = addFrom({headers_.runtimeIncludes, /*isBuiltIn=*/true}, name);
    for (const std::string& folder : headers_.namedFolders)
      isFound |= addFrom({folder}, name);
    if (isOfStandardLibrary(name))
      isFound = true;
    else
      for (const std::string& folder : headers_.builtInFolders)
        isFound |= addFrom({folder, /*isBuiltIn=*/true}, name);
    return isFound;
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
      pending_.emplace_back(*file, folder.isBuiltIn);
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
