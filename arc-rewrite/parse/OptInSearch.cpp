// Follows every #include to every file that it could name. It needs no macros, and so need not
// read the standard library.
#include "parse/OptInSearch.h"

#include <clang/Lex/DependencyDirectivesScanner.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/PreprocessorOptions.h>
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

/// Each function returns whether the source may opt in.
class OptInSearch {
public:
  OptInSearch(clang::Preprocessor& preprocessor, const KnownHeaders& known)
      : preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()), known_(known) {}

  bool run() {
    const clang::PreprocessorOptions& options = preprocessor_.getPreprocessorOpts();
    if (preprocessor_.getLangOpts().Trigraphs || !options.ImplicitPCHInclude.empty())
      return true;
    add(*sources_.getFileEntryRefForID(sources_.getMainFileID()));
    for (const std::string& name :
         llvm::concat<const std::string>(options.Includes, options.MacroIncludes))
      if (follow('"' + name + '"', "."))
        return true;
    while (!pending_.empty())
      if (read(pending_.pop_back_val()))
        return true;
    return false;
  }

private:
  bool read(clang::FileEntryRef file) {
    const auto buffer = sources_.getMemoryBufferForFileOrNone(file);
    if (!buffer)
      return true;
    const StringRef text = buffer->getBuffer();
    llvm::SmallVector<scan::Token> tokens;
    llvm::SmallVector<scan::Directive> directives;
    // The scanner does not know `%:`, the digraph of `#`.
    if (text.contains('\0') || text.contains("%:") ||
        clang::scanSourceForDependencyDirectives(text, tokens, directives))
      return true;
    return llvm::any_of(directives, [&](const scan::Directive& directive) {
      if (!includesFile(directive))
        return false;
      const scan::Token& operand = directive.Tokens.take_front(3).back();
      return follow(text.substr(operand.Offset, operand.Length), file.getDir().getName());
    });
  }

  bool follow(StringRef operand, StringRef includerFolder) {
    const bool isQuoted = operand.starts_with("\"");
    if ((!isQuoted && !operand.starts_with("<")) || operand.size() < 3 || operand.contains('\\'))
      return true;
    const StringRef name = operand.drop_front().drop_back();
    bool found = (isQuoted || llvm::sys::path::is_absolute(name)) &&
                 addFrom(includerFolder, name, /*isSystem=*/false);
    for (const clang::DirectoryLookup& entry :
         preprocessor_.getHeaderSearchInfo().search_dir_range()) {
      if (!entry.isNormalDir())
        return true;
      found = addFrom(entry.getName(), name, entry.isSystemHeaderDirectory()) || found;
    }
    return seen_.contains(known_.optInHeader()) ||
           (!found && (isQuoted || name.starts_with("arc/")));
  }

  /// Returns whether the folder has the file.
  bool addFrom(StringRef folder, StringRef name, bool isSystem) {
    llvm::SmallString<256> path(llvm::sys::path::is_absolute(name) ? "" : folder);
    llvm::sys::path::append(path, name);
    const clang::OptionalFileEntryRef file = sources_.getFileManager().getOptionalFileRef(path);
    if (file && !(isSystem && known_.isStandard(*file)))
      add(*file);
    return file.has_value();
  }

  void add(clang::FileEntryRef file) {
    if (seen_.insert(&file.getFileEntry()).second)
      pending_.push_back(file);
  }

  clang::Preprocessor& preprocessor_;
  clang::SourceManager& sources_;
  const KnownHeaders& known_;
  llvm::DenseSet<const clang::FileEntry*> seen_;
  llvm::SmallVector<clang::FileEntryRef> pending_;
};

} // namespace

bool mayOptIn(clang::Preprocessor& preprocessor, const KnownHeaders& known) {
  return OptInSearch(preprocessor, known).run();
}

} // namespace arc_rewrite
