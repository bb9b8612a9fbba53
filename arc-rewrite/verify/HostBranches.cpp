// A skipped branch has no AST, so it is judged by the names in it.
#include "verify/HostBranches.h"

#include "verify/MacroGraph.h"
#include "verify/ManagedNames.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/MapVector.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using clang::SourceLocation;
using llvm::StringRef;

/// `@` is nothing in C++, and a `^` that lacks an operand is not exclusive or.
bool isDialectSyntax(const RawToken& token, const RawToken* next) {
  if (token.word() == "@")
    return true;
  if (next && next->kind == tok::caret)
    return token.word() == "return" ||
           llvm::is_contained({tok::l_paren, tok::equal, tok::comma}, token.kind);
  return next && token.kind == tok::caret && next->kind == tok::l_brace;
}

bool mayStore(const RawLine& definition) {
  return llvm::any_of(definition.tokens, [](const RawToken& token) {
    return token.kind == tok::equal || token.word() == "return";
  });
}

class BranchChecker {
public:
  explicit BranchChecker(const Unit& unit) : unit_(unit), macros_(unit) {
    for (const Inclusion& inclusion : unit.files.inclusions())
      if (inclusion.entered.isValid())
        roles_[&inclusion.file.getFileEntry()] =
            unit.files.roleOf(unit.sources.getLocForStartOfFile(inclusion.entered));
  }

  /// The ranges are those that were skipped in the file, in order.
  void check(clang::FileID file, llvm::ArrayRef<clang::SourceRange> skipped) {
    file_ = file;
    llvm::SmallVector<Group> groups(1); // The file itself is the outermost.
    for (const RawLine& line : linesOf(unit_.sources.getBufferData(file))) {
      const SourceLocation location = locate(line.start);
      skipped =
          skipped.drop_while([&](clang::SourceRange each) { return each.getEnd() <= location; });
      const bool isSkipped = !skipped.empty() && skipped.front().getBegin() < location;
      // Within a skipped branch, all that matters is why that branch was skipped.
      if (line.kind == RawLine::Kind::If)
        groups.push_back(isSkipped ? Group{groups.back().condition, true} : Group());
      if (line.kind == RawLine::Kind::If || line.kind == RawLine::Kind::Else)
        noteCondition(groups.back(), line);
      else if (line.kind == RawLine::Kind::Endif && groups.size() > 1)
        groups.pop_back();
      else if (isSkipped && groups.back().condition.isValid())
        checkLine(line, groups.back().condition);
      if (line.kind == RawLine::Kind::Define && groups.back().condition.isValid() && mayStore(line))
        storingMacros_.try_emplace(line.macro, groups.back().condition);
    }
  }

  /// A macro that stores is rewritten as Clang defines it, which is wrong if the host's differs.
  void checkUsesOfStoringMacros(clang::FileID file) {
    if (storingMacros_.empty())
      return;
    file_ = file;
    for (const RawLine& line : linesOf(unit_.sources.getBufferData(file)))
      for (const RawToken& token : line.tokens)
        if (const SourceLocation condition = storingMacros_.lookup(token.word());
            condition.isValid() && line.kind == RawLine::Kind::Text && findCulprit(line)) {
          unit_.reporter.refuse(
              locate(token.text.begin()),
              "the host compiler may define '" + token.word() +
                  "' differently, and it may store a managed pointer; define it once for both");
          unit_.reporter.note(condition, "this condition depends on which compiler reads it");
        }
  }

private:
  struct Group {
    /// The first of its conditions so far that depends on the compiler.
    SourceLocation condition;
    bool isWhollySkipped = false;
  };

  [[nodiscard]] std::vector<RawLine> linesOf(StringRef text) const {
    return splitLines(text, unit_.context.getLangOpts());
  }

  [[nodiscard]] SourceLocation locate(const char* character) const {
    const auto offset = character - unit_.sources.getBufferData(file_).begin();
    return unit_.sources.getComposedLoc(file_, static_cast<unsigned>(offset));
  }

  void noteCondition(Group& group, const RawLine& line) const {
    if (!group.isWhollySkipped && group.condition.isInvalid() && macros_.dependsOnCompiler(line))
      group.condition = locate(line.start);
  }

  void checkLine(const RawLine& line, SourceLocation condition) {
    if (line.kind == RawLine::Kind::Other || refused_.contains(condition) ||
        (line.kind == RawLine::Kind::Define && !macros_.isUsedByDialect(line.macro)))
      return;
    const RawToken* culprit = findCulprit(line);
    if (!culprit)
      return;
    refused_.insert(condition);
    unit_.reporter.refuse(locate(culprit->text.begin()),
                          "'" + culprit->word() +
                              "' may involve managed pointers, in a branch that the host compiler "
                              "may take and that cannot be rewritten; move it out of the '#if'");
    unit_.reporter.note(condition, "this condition depends on which compiler reads it");
  }

  const RawToken* findCulprit(const RawLine& line) {
    // A macro's body may be expanded in any function.
    const SourceLocation scope =
        line.kind == RawLine::Kind::Define ? SourceLocation() : locate(line.start);
    for (const RawToken& token : line.tokens) {
      const RawToken* next = &token == &line.tokens.back() ? nullptr : &token + 1;
      if (isDialectSyntax(token, next) ||
          (token.kind == tok::raw_identifier && isManagedName(token.word(), scope)) ||
          (token.kind == tok::header_name &&
           includesUnseenDialect(token.word(), *unit_.sources.getFileEntryRefForID(file_))))
        return &token;
    }
    return nullptr;
  }

  bool isManagedName(StringRef name, SourceLocation scope) {
    if (!names_)
      names_.emplace(unit_);
    return llvm::any_of(macros_.expand(name),
                        [&](StringRef each) { return names_->contains(each, scope); });
  }

  [[nodiscard]] clang::OptionalFileEntryRef findHeader(StringRef spelling,
                                                       clang::FileEntryRef includer) const {
    if (spelling.size() < 3)
      return std::nullopt;
    const std::pair<clang::OptionalFileEntryRef, clang::DirectoryEntryRef> from{includer,
                                                                                includer.getDir()};
    return unit_.preprocessor.getHeaderSearchInfo().LookupFile(
        spelling.drop_front().drop_back(), {}, spelling.starts_with("<"), nullptr, nullptr, from,
        nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
  }

  /// Whether the header opts in, and Clang never read it.
  bool includesUnseenDialect(StringRef spelling, clang::FileEntryRef includer) {
    const clang::OptionalFileEntryRef header = findHeader(spelling, includer);
    llvm::DenseSet<const clang::FileEntry*> seen;
    return header && !roles_.contains(*header) && optsIn(*header, seen);
  }

  bool optsIn(clang::FileEntryRef header, llvm::DenseSet<const clang::FileEntry*>& seen) {
    if (const auto known = roles_.find(header); known != roles_.end())
      return known->second == FileRole::Dialect ||
             (known->second == FileRole::Runtime && header.getName().ends_with("arc/arc.h"));
    if (!seen.insert(header).second)
      return false;
    const auto buffer = unit_.sources.getFileManager().getBufferForFile(header);
    return buffer && llvm::any_of(linesOf((*buffer)->getBuffer()), [&](const RawLine& line) {
             if (line.kind != RawLine::Kind::Include || line.tokens.empty())
               return false;
             const clang::OptionalFileEntryRef next =
                 findHeader(line.tokens.front().word(), header);
             return next && optsIn(*next, seen);
           });
  }

  const Unit& unit_;
  MacroGraph macros_;
  std::optional<ManagedNames> names_;
  llvm::DenseMap<const clang::FileEntry*, FileRole> roles_;
  llvm::DenseSet<SourceLocation> refused_;
  /// With the condition that their definitions depend on.
  llvm::DenseMap<StringRef, SourceLocation> storingMacros_;
  clang::FileID file_;
};

} // namespace

void checkHostBranches(const Unit& unit) {
  llvm::MapVector<clang::FileID, std::vector<clang::SourceRange>> skipped;
  for (const clang::SourceRange range : unit.files.skippedRanges())
    if (unit.inDialect(range.getBegin()))
      skipped[unit.sources.getFileID(range.getBegin())].push_back(range);
  if (skipped.empty())
    return;
  BranchChecker checker(unit);
  for (const auto& [file, ranges] : skipped)
    checker.check(file, ranges);
  checker.checkUsesOfStoringMacros(unit.sources.getMainFileID());
  for (const Inclusion& inclusion : unit.files.inclusions())
    if (inclusion.entered.isValid() &&
        unit.inDialect(unit.sources.getLocForStartOfFile(inclusion.entered)))
      checker.checkUsesOfStoringMacros(inclusion.entered);
}

} // namespace arc_rewrite
