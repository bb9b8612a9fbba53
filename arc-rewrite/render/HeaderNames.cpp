// Works on directives as they are written, since the host may take a branch that Clang skipped.
#include "render/HeaderNames.h"

#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/Path.h>

#include <filesystem>

namespace arc_rewrite {
namespace {

using llvm::StringRef;

clang::DirectoryEntryRef folderOf(const Unit& unit, clang::FileID file) {
  return unit.sources.getFileEntryRefForID(file)->getDir();
}

clang::OptionalFileEntryRef fileIn(const Unit& unit, clang::DirectoryEntryRef folder,
                                   StringRef name) {
  return unit.sources.getFileManager().getOptionalFileRef((folder.getName() + "/" + name).str());
}

std::optional<StringRef> quotedName(StringRef text) {
  if (!text.consume_front("\""))
    return std::nullopt;
  return text.split('"').first;
}

} // namespace

std::optional<std::string> nameFromMainFolder(const Unit& unit, clang::FileEntryRef file,
                                              clang::SourceLocation blame) {
  // The system resolves `..` from the real folder, whatever links led to it.
  clang::FileManager& files = unit.sources.getFileManager();
  const std::filesystem::path target =
      std::filesystem::path(files.getCanonicalName(file.getDir()).str()) /
      llvm::sys::path::filename(file.getName()).str();
  const std::string name = target.lexically_proximate(
      files.getCanonicalName(folderOf(unit, unit.sources.getMainFileID())).str());
  if (!hasLineBreak(name) && !StringRef(name).contains('"'))
    return '"' + name + '"';
  unit.reporter.refuse(blame, "no #include can name " + stringLiteral(name) +
                                  ", as this header must when it is inlined for rewriting");
  return std::nullopt;
}

bool isShadowedByMainFolder(const Unit& unit, const Inclusion& inclusion) {
  const clang::SourceLocation hash = inclusion.directive.getBegin();
  const FileRole role = unit.files.roleOf(hash);
  if (inclusion.besideIncluder || (role != FileRole::Plain && role != FileRole::Dialect) ||
      llvm::sys::path::is_absolute(inclusion.spelledName))
    return false;
  const StringRef directive = clang::Lexer::getSourceText(inclusion.directive, unit.sources,
                                                          unit.preprocessor.getLangOpts());
  if (directive.ends_with(">"))
    return false;
  const clang::OptionalFileEntryRef rival =
      fileIn(unit, folderOf(unit, unit.sources.getMainFileID()), inclusion.spelledName);
  return rival && *rival != inclusion.file;
}

HeaderNames::HeaderNames(const Unit& unit, clang::FileID header, const LexedText& text)
    : unit_(unit), header_(header), text_(text), folder_(folderOf(unit, header)),
      mainFolder_(folderOf(unit, unit.sources.getMainFileID())) {}

bool HeaderNames::respell(const Directive& directive, const Inclusion* inclusion,
                          Patches& patches) const {
  if (directive.name().starts_with("include") || directive.name() == "import")
    return respellInclude(directive, inclusion, patches);
  const bool isCondition = directive.name() == "if" || directive.name() == "elif";
  if (!isCondition && directive.name() != "define")
    return true;
  bool succeeded = true;
  for (size_t index = isCondition ? 2 : 3; index + 3 < directive.tokens.size(); ++index)
    if (directive.word(index + 1) == "(")
      succeeded = respellQuery(directive.tokens.slice(index, 4), isCondition, patches) && succeeded;
  return succeeded;
}

bool HeaderNames::respellInclude(const Directive& directive, const Inclusion* inclusion,
                                 Patches& patches) const {
  const llvm::ArrayRef<RawToken> operand = directive.tokens.drop_front(2);
  if (inclusion && directive.name() == "include_next") {
    const bool isStandard =
        inclusion->entered.isValid() &&
        unit_.files.roleOf(unit_.sources.getLocForStartOfFile(inclusion->entered)) ==
            FileRole::Standard;
    if (!isStandard)
      return replaceName(directive.tokens.drop_front(), "include ", inclusion->file, patches);
    refuse(directive.tokens[1], "a header that needs rewriting cannot use #include_next for a "
                                "standard header; move its ARC code to another header");
    return false;
  }
  if (inclusion && !directive.word(2).starts_with("<") && changesMeaning(inclusion->spelledName) &&
      (inclusion->besideIncluder || fileIn(unit_, mainFolder_, inclusion->spelledName)))
    return replaceName(operand, "", inclusion->file, patches);
  if (const auto name = quotedName(directive.word(2)); name && changesMeaning(*name))
    if (const clang::OptionalFileEntryRef file = find(*name))
      return replaceName(operand, "", *file, patches);
  return true;
}

/// The call is a name, a parenthesis and the next two tokens. In a condition, a macro that is given
/// a file's name can only be passing it on to `__has_include`.
bool HeaderNames::respellQuery(llvm::ArrayRef<RawToken> call, bool inCondition,
                               Patches& patches) const {
  const bool isDirect = call[0].word() == "__has_include";
  const std::optional<StringRef> name = quotedName(call[2].word());
  const bool isComputed = isDirect && inCondition && !name && !call[2].word().starts_with("<");
  if (call[0].word() != "__has_include_next" && (!isComputed || folder_ == mainFolder_)) {
    if (!name || (!isDirect && !inCondition) || !changesMeaning(*name))
      return true;
    if (const clang::OptionalFileEntryRef file = find(*name))
      return replaceName(call[2], "", *file, patches);
    if (isDirect) {
      patches.push_back({text_.beginOf(call.front()), text_.endOf(call.back()), "0"});
      return true;
    }
  }
  refuse(call[0], "this '" + call[0].word() +
                      "' could change its answer when the header is inlined for rewriting; move it "
                      "to a header that has no ARC code");
  return false;
}

bool HeaderNames::replaceName(llvm::ArrayRef<RawToken> tokens, StringRef before,
                              clang::FileEntryRef file, Patches& patches) const {
  const unsigned begin = text_.beginOf(tokens.front());
  const std::optional<std::string> name =
      nameFromMainFolder(unit_, file, unit_.sources.getComposedLoc(header_, begin));
  if (name)
    patches.push_back({begin, text_.endOf(tokens.back()), before.str() + *name});
  return name.has_value();
}

bool HeaderNames::changesMeaning(StringRef name) const {
  return !llvm::sys::path::is_absolute(name) &&
         fileIn(unit_, folder_, name) != fileIn(unit_, mainFolder_, name);
}

/// What a quoted name means in the header.
clang::OptionalFileEntryRef HeaderNames::find(StringRef name) const {
  if (const clang::OptionalFileEntryRef beside = fileIn(unit_, folder_, name))
    return beside;
  for (const clang::DirectoryLookup& entry :
       unit_.preprocessor.getHeaderSearchInfo().search_dir_range())
    if (const clang::OptionalDirectoryEntryRef folder = entry.getDirRef())
      if (const clang::OptionalFileEntryRef file = fileIn(unit_, *folder, name))
        return file;
  return std::nullopt;
}

void HeaderNames::refuse(const RawToken& token, const llvm::Twine& message) const {
  unit_.reporter.refuse(unit_.sources.getComposedLoc(header_, text_.beginOf(token)), message);
}

} // namespace arc_rewrite
