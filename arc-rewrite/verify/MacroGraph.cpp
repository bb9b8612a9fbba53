// Ignores the order of definitions, and so errs towards objection a dependence.
#include "verify/MacroGraph.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Preprocessor.h>

#include <array>

namespace arc_rewrite {
namespace {

using llvm::StringRef;

bool differsByCompiler(StringRef name) {
  // These follow the flags and the search path, which both compilers are given.
  if (name == "__cpp_exceptions" || name == "__cpp_rtti" || name.starts_with("__has_include"))
    return false;
  static constexpr std::array prefixes = {
      "__clang",      "__llvm__",    "__GNUC",      "__GNUG__",        "__GXX_ABI_VERSION",
      "__VERSION__",  "__has_",      "__cpp_",      "__is_identifier", "__glibc_clang_prereq",
      "__glibc_has_", "__SANITIZE_", "ARC_PARSING", "ARC_REWRITTEN"};
  return llvm::any_of(prefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

/// Both compilers define __GNUC__, so only its value tells them apart.
llvm::SmallVector<StringRef> namesIn(const RawLine& line) {
  llvm::SmallVector<StringRef> names;
  bool onlyTested = line.testsDefinition;
  for (const RawToken& token : line.tokens) {
    if (token.kind != clang::tok::raw_identifier)
      continue;
    if (!onlyTested || (token.word() != "__GNUC__" && token.word() != "__GNUG__"))
      names.push_back(token.word());
    onlyTested = token.word() == "defined";
  }
  return names;
}

template <class Edges>
llvm::DenseSet<StringRef> reachable(llvm::SmallVector<StringRef> pending, const Edges& edges) {
  llvm::DenseSet<StringRef> reached;
  while (!pending.empty()) {
    const StringRef name = pending.pop_back_val();
    if (!reached.insert(name).second)
      continue;
    if (const auto found = edges.find(name); found != edges.end())
      llvm::append_range(pending, found->second);
  }
  return reached;
}

} // namespace

MacroGraph::MacroGraph(const Unit& unit) : unit_(unit) {
  for (const Inclusion& inclusion : unit.files.inclusions())
    if (inclusion.entered.isValid())
      entered_[inclusion.directive.getBegin()] = inclusion.entered;
  // The command line's -D and -include flags come first.
  readFile(unit.preprocessor.getPredefinesFileID(), {});
  readFile(unit.sources.getMainFileID(), {});

  used_ = reachable(Names(used_.begin(), used_.end()), bodies_);
  compilerDependent_ = reachable(
      Names(llvm::make_filter_range(llvm::make_first_range(dependants_), differsByCompiler)),
      dependants_);
}

bool MacroGraph::dependsOnCompiler(const RawLine& condition) const {
  return llvm::any_of(namesIn(condition), [&](StringRef name) {
    return differsByCompiler(name) || compilerDependent_.contains(name);
  });
}

llvm::DenseSet<StringRef> MacroGraph::expand(llvm::ArrayRef<StringRef> names) const {
  return reachable(Names(names), bodies_);
}

/// The conditions are the names in each #if around the line being read, the includers' too.
void MacroGraph::readFile(clang::FileID file, Names conditions) {
  const clang::SourceLocation start = unit_.sources.getLocForStartOfFile(file);
  const FileRole role = unit_.files.roleOf(start);
  const bool isOurs = role == FileRole::Standard || role == FileRole::Runtime;
  if (isOurs && file != unit_.preprocessor.getPredefinesFileID())
    return;
  const StringRef text = unit_.sources.getBufferData(file);
  llvm::SmallVector<size_t> groupStarts;
  for (const RawLine& line : splitLines(text, unit_.context.getLangOpts())) {
    if (line.kind == RawLine::Kind::If)
      groupStarts.push_back(conditions.size());
    if (line.kind == RawLine::Kind::If || line.kind == RawLine::Kind::Else) {
      llvm::append_range(conditions, namesIn(line));
    } else if (line.kind == RawLine::Kind::Endif && !groupStarts.empty()) {
      conditions.truncate(groupStarts.pop_back_val());
    } else if (line.kind == RawLine::Kind::Define) {
      addDefinition(line, conditions);
    } else if (line.kind == RawLine::Kind::Include) {
      const auto offset = static_cast<int>(line.start - text.begin());
      if (const clang::FileID header = entered_.lookup(start.getLocWithOffset(offset));
          header.isValid())
        readFile(header, conditions);
    } else if (line.kind == RawLine::Kind::Text && role == FileRole::Dialect) {
      used_.insert_range(namesIn(line));
    }
  }
}

void MacroGraph::addDefinition(const RawLine& line, llvm::ArrayRef<StringRef> conditions) {
  for (const StringRef name : conditions)
    dependants_[name].push_back(line.macro);
  for (const StringRef name : namesIn(line)) {
    dependants_[name].push_back(line.macro);
    bodies_[line.macro].push_back(name);
  }
}

} // namespace arc_rewrite
