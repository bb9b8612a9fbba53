// Gives each token a path through the expansions and parameters that led to it. Neighbours whose
// paths agree as far as an expansion are one copy of that expansion.
#include "render/MacroUses.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/DenseSet.h>

#include <algorithm>

namespace arc_rewrite {
namespace {

using clang::FileID;
using clang::SourceLocation;

/// Enters either a macro's expansion or the argument that replaced a parameter.
struct Step {
  FileID expansion;
  SourceLocation parameter;

  bool operator==(const Step&) const = default;
};

using Path = std::vector<Step>;

size_t sharedLength(const Path& left, const Path& right) {
  return std::ranges::mismatch(left, right).in1 - left.begin();
}

/// A location before it was substituted for some parameters.
struct Source {
  SourceLocation location;
  Route route;
};

class Tracer {
public:
  Tracer(const Unit& unit, MacroUse& use) : unit_(unit), sources_(unit.sources), use_(use) {}

  void run() {
    for (const Builtin& builtin : use_.builtins)
      for (const Step& step : pathOf(builtin.name))
        builtinUsers_.insert({step.expansion, builtin.kind});
    noteBuiltins(use_.whole, {});

    std::vector<Origin> origins = findOrigins();
    for (Origin& origin : llvm::reverse(origins)) {
      const TokenRange tokens = origin.tokens;
      use_.endingAt.emplace(tokens.last,
                            &use_.startingAt.emplace(tokens.first, std::move(origin))->second);
    }
  }

private:
  /// Each comes before any that holds it.
  std::vector<Origin> findOrigins() {
    std::vector<Origin> origins;
    const TokenRange tokens = use_.whole.tokens;
    std::vector<TokenIndex> starts; // Where each step of the current path began.
    for (TokenIndex token = tokens.first; token <= tokens.last; ++token) {
      if (Source source = traceBack(locationOf(token)); source.location.isFileID())
        origins.push_back({.tokens = {token, token},
                           .written = spanOfToken(unit_, token, source.location),
                           .route = std::move(source.route)});
      const Path& path = pathOf(locationOf(token));
      starts.resize(path.size(), token);
      const size_t continuing =
          token == tokens.last ? 1 : sharedLength(path, pathOf(locationOf(token + 1)));
      for (; starts.size() > continuing; starts.pop_back())
        if (auto origin = nestedUse(path[starts.size() - 1].expansion, {starts.back(), token}))
          origins.push_back(std::move(*origin));
    }
    return origins;
  }

  std::optional<Origin> nestedUse(FileID expansion, TokenRange tokens) {
    if (expansion.isInvalid())
      return std::nullopt;
    const clang::CharSourceRange call =
        sources_.getSLocEntry(expansion).getExpansion().getExpansionLocRange();
    const Source name = traceBack(call.getBegin());
    const Source end = traceBack(call.getEnd());
    const bool isWritten =
        name.location.isFileID() && end.location.isFileID() && name.route == end.route;
    if ((!isWritten && call.getBegin() != call.getEnd()) || !isWhole(expansion, tokens))
      return std::nullopt;

    Origin origin{.tokens = tokens, .isMacro = true, .route = name.route};
    llvm::append_range(origin.route, traceBack(locationOf(tokens.first), expansion).route);
    if (isWritten)
      origin.written = spanBetween(unit_, name.location, end.location);
    else
      origin.name = spellingAt(unit_, name.location);
    noteBuiltins(origin, expansion);
    return origin;
  }

  void noteBuiltins(Origin& origin, FileID expansion) const {
    const auto uses = [&](Builtin::Kind kind) {
      return builtinUsers_.contains({expansion, kind}) ||
             (origin.written && llvm::any_of(builtinsWithin(use_.builtins, *origin.written),
                                             [&](const Builtin& use) { return use.kind == kind; }));
    };
    origin.usesCounter = uses(Builtin::Kind::Counter);
    origin.usesLine = uses(Builtin::Kind::Line);
  }

  /// An outer macro can split an expansion at its commas, paste onto it, or expand it further.
  bool isWhole(FileID expansion, TokenRange tokens) {
    const Source first = traceBack(locationOf(tokens.first), expansion);
    Source last = first;
    for (TokenIndex token = tokens.first + 1; token <= tokens.last; ++token) {
      last = traceBack(locationOf(token), expansion);
      if (last.route != first.route)
        return false;
    }
    // A keyword that is a macro stands for the whole of its own expansion.
    if (unit_.tokens[tokens.last].keyword != Keyword::None && !atSignOf(sources_, last.location) &&
        sources_.isMacroBodyExpansion(last.location)) {
      if (sources_.getFileID(last.location) == expansion)
        return true;
      last.location = sources_.getImmediateExpansionRange(last.location).getEnd();
    }
    return starts(expansion, first.location) && ends(expansion, last.location);
  }

  [[nodiscard]] bool starts(FileID expansion, SourceLocation token) const {
    for (SourceLocation outer;
         token.isMacroID() && sources_.isAtStartOfImmediateMacroExpansion(token, &outer);
         token = outer)
      if (sources_.getFileID(token) == expansion)
        return true;
    return false;
  }

  [[nodiscard]] bool ends(FileID expansion, SourceLocation token) const {
    for (SourceLocation outer;
         token.isMacroID() && sources_.isAtEndOfImmediateMacroExpansion(endOf(token), &outer);
         token = outer)
      if (sources_.getFileID(token) == expansion)
        return true;
    return false;
  }

  /// Undoes substitutions, but none that was made inside the given expansion.
  Source traceBack(SourceLocation location, FileID expansion = {}) {
    Source source{location, {}};
    for (SourceLocation parameter; sources_.isMacroArgExpansion(source.location, &parameter);) {
      if (expansion.isValid() && llvm::is_contained(pathOf(parameter), Step{expansion, {}}))
        break;
      source.route.push_back(parameter);
      source.location = sources_.getImmediateSpellingLoc(source.location);
    }
    std::ranges::reverse(source.route);
    return source;
  }

  const Path& pathOf(SourceLocation location) {
    const auto [found, isNew] = paths_.try_emplace(sources_.getFileID(location));
    Path& path = found->second;
    if (!isNew || location.isFileID())
      return path;
    const clang::SrcMgr::ExpansionInfo& entry = sources_.getSLocEntry(found->first).getExpansion();
    path = pathOf(entry.getExpansionLocStart());
    if (entry.isMacroArgExpansion()) {
      const Path& argument = pathOf(entry.getSpellingLoc());
      const size_t shared = sharedLength(path, argument);
      path.push_back({{}, entry.getExpansionLocStart()});
      llvm::append_range(path, llvm::drop_begin(argument, shared));
    } else if (path.empty() || !isMadeUp(unit_, location)) {
      path.push_back({found->first, {}});
    }
    return path;
  }

  [[nodiscard]] SourceLocation locationOf(TokenIndex token) const {
    return unit_.tokens[token].location;
  }

  [[nodiscard]] SourceLocation endOf(SourceLocation token) const {
    return token.getLocWithOffset(static_cast<int>(clang::Lexer::MeasureTokenLength(
        sources_.getSpellingLoc(token), sources_, unit_.context.getLangOpts())));
  }

  const Unit& unit_;
  const clang::SourceManager& sources_;
  MacroUse& use_;
  std::map<FileID, Path> paths_;
  llvm::DenseSet<std::pair<FileID, Builtin::Kind>> builtinUsers_;
};

Origin outermostUse(const Unit& unit, TokenIndex token, SourceLocation name) {
  const auto isInUse = [&](TokenIndex other) {
    return unit.sources.getExpansionLoc(unit.tokens[other].location) == name;
  };
  TokenRange tokens{token, token};
  while (isInUse(tokens.first - 1))
    --tokens.first;
  while (isInUse(tokens.last + 1))
    ++tokens.last;
  // The expansion may end in another macro's name, which then takes its arguments from the file.
  const SourceLocation end =
      unit.sources.getExpansionRange(unit.tokens[tokens.last].location).getEnd();
  return {.tokens = tokens, .isMacro = true, .written = spanBetween(unit, name, end)};
}

} // namespace

const MacroUse* MacroUses::holding(TokenIndex token) {
  const SourceLocation location = unit_.tokens[token].location;
  if (location.isFileID())
    return nullptr;
  const auto [found, isNew] = uses_.try_emplace(unit_.sources.getExpansionLoc(location));
  MacroUse& use = found->second;
  if (isNew) {
    use.whole = outermostUse(unit_, token, found->first);
    use.builtins = builtinsWithin(builtins_, *use.whole.written);
    Tracer(unit_, use).run();
  }
  return &use;
}

} // namespace arc_rewrite
