// Moves each change to the outermost text that it fits, then proves that the macros would carry
// that text to the same places and nowhere else.
#include "render/Glue.h"
#include "render/MacroPatches.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseSet.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using clang::SourceLocation;

/// What happens to one copy of some text.
struct Treatment {
  std::string prefix;
  std::string suffix;
  std::optional<std::string> replacement;

  bool operator==(const Treatment&) const = default;
};

/// The text that one change adds to and takes from one argument.
struct ArgumentChange {
  std::string added;
  std::string removed;
};

/// Whether the text can enter or leave an argument without moving that argument's ends.
bool staysInArgument(const Unit& unit, llvm::StringRef text) {
  int depth = 0;
  const LexedText lexed(unit, text);
  for (const RawToken& token : lexed.tokens()) {
    if (token.kind == tok::l_paren)
      ++depth;
    else if (depth == 0 && (token.kind == tok::r_paren || token.kind == tok::comma))
      return false;
    else if (token.kind == tok::r_paren)
      --depth;
  }
  return depth == 0;
}

class ArgumentPatcher {
public:
  ArgumentPatcher(const Unit& unit, const MacroUse& use) : unit_(unit), use_(use) {}

  std::optional<Patches> run(const Decorations& decorations) {
    for (const auto& [token, decoration] : decorationsIn(decorations, use_.whole.tokens))
      if (!open(token, decoration) || !remove(token, decoration) || !close(token, decoration))
        return std::nullopt;
    if (!keepsArgumentsApart() ||
        !llvm::all_of(texts_, [&](const auto& text) { return treatsAllCopiesAlike(text.second); }))
      return std::nullopt;
    return patches();
  }

private:
  using Copies = std::map<const Origin*, Treatment>;
  using Origins = llvm::SmallVector<const Origin*>;

  bool open(TokenIndex token, const Decoration& decoration) {
    const Origins origins = writtenFrom(token);
    llvm::ArrayRef<const Origin*> candidates = origins;
    for (const Change* change : decoration.opening) {
      candidates = candidates.drop_until([&](const Origin* origin) {
        return change->after.empty() || change->range.contains(origin->tokens);
      });
      if (candidates.empty())
        return false;
      appendApart(treatmentOf(*candidates.front()).prefix, change->before);
      changeOf(*change, *candidates.front()).added += change->before + ' ';
    }
    return true;
  }

  bool close(TokenIndex token, const Decoration& decoration) {
    const Origins origins = writtenUpTo(token);
    llvm::ArrayRef<const Origin*> candidates = origins;
    Origins chosen;
    for (const Change* change : decoration.closing) {
      candidates = candidates.drop_until([&](const Origin* origin) {
        return change->before.empty() || change->range.contains(origin->tokens);
      });
      if (candidates.empty())
        return false;
      chosen.push_back(candidates.front());
    }
    for (const auto [change, origin] : llvm::reverse(llvm::zip(decoration.closing, chosen))) {
      appendApart(treatmentOf(*origin).suffix, change->after);
      changeOf(*change, *origin).added += change->after;
    }
    return true;
  }

  bool remove(TokenIndex token, const Decoration& decoration) {
    if (!decoration.removedBy || token <= removedUpTo_)
      return true;
    for (const Origin* origin : writtenFrom(token)) {
      if (!decoration.removedBy->range.contains(origin->tokens))
        continue;
      treatmentOf(*origin).replacement = decoration.replacement(token);
      ArgumentChange& change = changeOf(*decoration.removedBy, *origin);
      change.added += decoration.replacement(token);
      change.removed += textOf(unit_, *origin->written).str() + ' ';
      removedUpTo_ = origin->tokens.last;
      return !origin->usesCounter;
    }
    return false;
  }

  [[nodiscard]] Origins writtenFrom(TokenIndex token) const {
    Origins origins;
    if (token == use_.whole.tokens.first)
      origins.push_back(&use_.whole);
    for (const auto& [first, origin] : llvm::make_range(use_.startingAt.equal_range(token)))
      if (origin.written)
        origins.push_back(&origin);
    return origins;
  }

  [[nodiscard]] Origins writtenUpTo(TokenIndex token) const {
    Origins origins;
    if (token == use_.whole.tokens.last)
      origins.push_back(&use_.whole);
    for (const auto& [last, origin] : llvm::make_range(use_.endingAt.equal_range(token)))
      if (origin->written)
        origins.push_back(origin);
    return origins;
  }

  Treatment& treatmentOf(const Origin& origin) {
    return texts_[{origin.written->begin, origin.written->end}][&origin];
  }

  ArgumentChange& changeOf(const Change& change, const Origin& origin) {
    return argumentChanges_[{&change, origin.route}];
  }

  [[nodiscard]] bool keepsArgumentsApart() const {
    return llvm::all_of(argumentChanges_, [&](const auto& entry) {
      const bool isAroundUse = entry.first.second.empty();
      const ArgumentChange& change = entry.second;
      return isAroundUse || (!hasLineBreak(change.added) && staysInArgument(unit_, change.added) &&
                             staysInArgument(unit_, change.removed));
    });
  }

  /// Wherever the text fills a parameter, every mention of that parameter must lead to one of the
  /// copies. A mention that is stringified, pasted, dropped or left unchanged does not.
  bool treatsAllCopiesAlike(const Copies& copies) {
    std::map<Route, llvm::SmallDenseSet<SourceLocation>> nextSteps;
    for (const auto& [origin, treatment] : copies) {
      if (treatment != copies.begin()->second)
        return false;
      Route soFar;
      for (const SourceLocation parameter : origin->route) {
        nextSteps[soFar].insert(parameter);
        soFar.push_back(parameter);
      }
    }
    return llvm::all_of(llvm::make_second_range(nextSteps), [&](const auto& steps) {
      return steps.size() == mentionsOf(*steps.begin());
    });
  }

  /// How often the body of its macro names the parameter.
  size_t mentionsOf(SourceLocation parameter) {
    const auto [found, isNew] = mentions_.try_emplace(parameter);
    if (isNew) {
      const clang::SourceManager& sources = unit_.sources;
      const auto [expansion, offset] = sources.getDecomposedLoc(parameter);
      const LexedText body(
          unit_, {sources.getCharacterData(parameter) - offset, sources.getFileIDSize(expansion)});
      const std::string name = spellingAt(unit_, parameter);
      found->second =
          llvm::count_if(body.tokens(), [&](const RawToken& token) { return token.is(name); });
    }
    return found->second;
  }

  [[nodiscard]] Patches patches() const {
    // Suffixes go first, so that sorting leaves each before a prefix at the same offset.
    Patches patches;
    for (const auto& [span, copies] : texts_)
      patches.push_back({span.second, span.second, copies.begin()->second.suffix});
    for (const auto& [span, copies] : texts_) {
      const Treatment& treatment = copies.begin()->second;
      patches.push_back({span.first, span.first, treatment.prefix});
      if (treatment.replacement)
        patches.push_back({span.first, span.second, *treatment.replacement, /*tidies=*/true});
    }
    std::erase_if(patches, [](const Patch& patch) { return !patch.tidies && patch.text.empty(); });
    sortPatches(patches);
    return patches;
  }

  const Unit& unit_;
  const MacroUse& use_;
  TokenIndex removedUpTo_ = 0;
  /// By the offsets at which the text begins and ends.
  std::map<std::pair<unsigned, unsigned>, Copies> texts_;
  std::map<std::pair<const Change*, Route>, ArgumentChange> argumentChanges_;
  llvm::DenseMap<SourceLocation, size_t> mentions_;
};

} // namespace

std::optional<Patches> patchInPlace(const Unit& unit, const MacroUse& use,
                                    const Decorations& decorations) {
  return ArgumentPatcher(unit, use).run(decorations);
}

} // namespace arc_rewrite
