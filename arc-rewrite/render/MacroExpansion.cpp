// Writes a macro use out. Arguments that come in their written order stay where they are, with
// their comments, and the macro's own tokens are inserted between them.
#include "render/MacroPatches.h"
#include "render/Stringified.h"

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Preprocessor.h>

#include <algorithm>
#include <deque>
#include <set>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using clang::SourceLocation;
using llvm::StringRef;

/// Whether a space was written before the token, or before the name that it starts to stand for.
bool followsSpace(const clang::SourceManager& sources, SourceLocation token) {
  while (token.isMacroID() && sources.isAtStartOfImmediateMacroExpansion(token))
    token = sources.getImmediateExpansionRange(token).getBegin();
  if (sources.isMacroArgExpansion(token))
    return followsSpace(sources, sources.getImmediateSpellingLoc(token));
  const auto [file, offset] = sources.getDecomposedSpellingLoc(token);
  const StringRef before = sources.getBufferData(file).take_front(offset);
  return before.empty() || clang::isWhitespace(before.back()) || before.ends_with("*/");
}

class Expander {
public:
  Expander(const Unit& unit, const MacroUse& use, TokenRange tokens, TextSpan span,
           const Decorations& decorations, Layout layout)
      : unit_(unit), use_(use), tokens_(tokens), span_(span), decorations_(decorations),
        layout_(layout), cursor_(span.begin) {}

  Patches run() {
    std::vector<Origin> pieces = choosePieces(/*keepsMacros=*/true);
    std::set<StringRef> hidden = macrosToHide(pieces);
    if (!hidden.empty()) {
      // A macro that stayed might need one that is hidden.
      pieces = choosePieces(/*keepsMacros=*/false);
      hidden = macrosToHide(pieces);
    }
    findPragmas();

    for (const StringRef name : hidden)
      insert("\n#pragma push_macro(" + stringLiteral(name) + ")\n#undef " + name.str() + '\n');
    for (const Origin& piece : pieces)
      write(piece);
    if (tokens_.last == use_.whole.tokens.last)
      llvm::for_each(pragmas_, [&](const Builtin& pragma) { write(pragma); });
    for (const StringRef name : hidden)
      insert("\n#pragma pop_macro(" + stringLiteral(name) + ")\n");
    patches_.push_back({cursor_, span_.end});
    return std::move(patches_);
  }

private:
  [[nodiscard]] std::vector<Origin> choosePieces(bool keepsMacros) const {
    std::vector<Origin> pieces;
    for (TokenIndex token = tokens_.first; token <= tokens_.last;
         token = pieces.back().tokens.last + 1) {
      const auto origins =
          llvm::make_second_range(llvm::make_range(use_.startingAt.equal_range(token)));
      const auto chosen = llvm::find_if(origins, [&](const Origin& origin) {
        return !origin.isMacro || (keepsMacros && canStay(origin));
      });
      pieces.push_back(chosen == origins.end() ? Origin{{token, token}} : *chosen);
    }
    return pieces;
  }

  [[nodiscard]] bool canStay(const Origin& macro) const {
    const bool keepsLine = macro.written && layout_ == Layout::Lines;
    if (!tokens_.contains(macro.tokens) || macro.usesCounter || (macro.usesLine && !keepsLine) ||
        (macro.written && hasDirective(unit_, *macro.written)))
      return false;
    return llvm::all_of(decorationsIn(decorations_, macro.tokens), [&](const auto& entry) {
      const auto& [token, decoration] = entry;
      return !decoration.removedBy && (decoration.opening.empty() || token == macro.tokens.first) &&
             (decoration.closing.empty() || token == macro.tokens.last);
    });
  }

  /// A macro's name survives within its own expansion, but the host would expand it again.
  [[nodiscard]] std::set<StringRef> macrosToHide(llvm::ArrayRef<Origin> pieces) const {
    std::set<StringRef> names;
    for (const Origin& piece : pieces)
      if (!piece.isMacro && wouldExpand(piece.tokens.first))
        names.insert(unit_.tokens.spelling(piece.tokens.first));
    return names;
  }

  [[nodiscard]] bool wouldExpand(TokenIndex index) const {
    const Token& token = unit_.tokens[index];
    if (token.kind != tok::identifier && !tok::getKeywordSpelling(token.kind))
      return false;
    const clang::IdentifierInfo* name =
        unit_.preprocessor.getIdentifierInfo(unit_.tokens.spelling(index));
    const SourceLocation place = unit_.sources.getExpansionLoc(token.location);
    const clang::MacroInfo* macro =
        unit_.preprocessor.getMacroDefinitionAtLoc(name, place).getMacroInfo();
    if (!macro)
      return false;
    if (macro->isFunctionLike())
      return unit_.tokens[index + 1].kind == tok::l_paren;
    return macro->getNumTokens() != 1 || macro->tokens().front().getIdentifierInfo() != name;
  }

  void findPragmas() {
    for (const Builtin& builtin : use_.builtins) {
      // A macro says these only because it saw Clang, and another host warns of them.
      const bool isForClang = builtin.pragma.starts_with("clang ");
      if (builtin.kind == Builtin::Kind::Pragma && !isForClang &&
          (tokens_.first == use_.whole.tokens.first || !precedes(builtin, tokens_.first)))
        pragmas_.push_back(builtin);
    }
    std::ranges::sort(pragmas_, {}, &Builtin::order);
  }

  [[nodiscard]] bool precedes(const Builtin& pragma, TokenIndex token) const {
    return unit_.sources.isBeforeInTranslationUnit(pragma.name, unit_.tokens[token].location);
  }

  void write(const Builtin& pragma) {
    insert(" ");
    insert("_Pragma(" + stringLiteral(pragma.pragma) + ") ");
  }

  void writePragmasBefore(TokenRange tokens) {
    for (; !pragmas_.empty() && precedes(pragmas_.front(), tokens.last); pragmas_.pop_front())
      if (precedes(pragmas_.front(), tokens.first)) // A macro that stays says the others itself.
        write(pragmas_.front());
  }

  void write(const Origin& piece) {
    writePragmasBefore(piece.tokens);
    const TokenIndex first = piece.tokens.first;
    // The body of a macro that is used in an argument starts where that macro's name was.
    const unsigned place =
        piece.written
            ? piece.written->begin
            : unit_.sources.getFileOffset(unit_.sources.getFileLoc(unit_.tokens[first].location));
    const bool isAhead = cursor_ <= place && place < span_.end;
    const bool staysPut = piece.written && isAhead;
    if (isAhead) {
      patches_.push_back({cursor_, place});
      cursor_ = place;
    }
    if (first != tokens_.first && followsSpace(unit_.sources, unit_.tokens[first].location))
      insert(" ");

    const std::optional<unsigned> home = piece.written ? std::optional(place) : std::nullopt;
    const Decoration& decoration = decorationOf(first);
    insert(decoration.prefix(), home);
    const unsigned end = staysPut ? piece.written->end : cursor_;
    if (decoration.removedBy)
      patches_.push_back({cursor_, end, decoration.replacement(first), /*tidies=*/true, home});
    else if (!staysPut)
      insert(textOfPiece(piece), home);
    cursor_ = end;
    insert(decorationOf(piece.tokens.last).suffix());
  }

  [[nodiscard]] std::string textOfPiece(const Origin& piece) const {
    if (!piece.isMacro)
      return unmaskedSpelling(unit_, piece.tokens.first, *use_.whole.written);
    if (!piece.written)
      return piece.name;
    const StringRef text = textOf(unit_, *piece.written);
    return layout_ == Layout::Lines ? text.str() : LexedText(unit_, text).onOneLine();
  }

  [[nodiscard]] const Decoration& decorationOf(TokenIndex token) const {
    static const Decoration none;
    const auto found = decorations_.find(token);
    return found == decorations_.end() ? none : found->second;
  }

  void insert(std::string text, std::optional<unsigned> home = {}) {
    if (!text.empty())
      patches_.push_back({cursor_, cursor_, std::move(text), /*tidies=*/false, home});
  }

  const Unit& unit_;
  const MacroUse& use_;
  TokenRange tokens_;
  TextSpan span_;
  const Decorations& decorations_;
  Layout layout_;
  unsigned cursor_;
  std::deque<Builtin> pragmas_;
  Patches patches_;
};

} // namespace

Patches expandMacro(const Unit& unit, const MacroUse& use, TokenRange tokens, TextSpan span,
                    const Decorations& decorations, Layout layout) {
  return Expander(unit, use, tokens, span, decorations, layout).run();
}

Patches advanceCounter(const MacroUse& use) {
  std::string directives;
  for (const Builtin& builtin : use.builtins)
    if (builtin.kind == Builtin::Kind::Counter)
      directives += "\n#if __COUNTER__\n#endif";
  const unsigned end = use.whole.written->end;
  return directives.empty() ? Patches() : Patches{{end, end, directives}};
}

} // namespace arc_rewrite
