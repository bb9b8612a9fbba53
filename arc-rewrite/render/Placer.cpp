// Walks the tokens one piece at a time, so that each macro use is decided on as a whole.
#include "render/Placer.h"

#include "render/Glue.h"
#include "render/MacroPatches.h"

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/SourceManager.h>

#include <algorithm>

namespace arc_rewrite {
namespace {

using llvm::StringRef;

/// Whether the text means the same elsewhere: it includes no file, and splits no conditional.
bool standsAlone(const Unit& unit, TextSpan span) {
  int depth = 0;
  const LexedText text(unit, textOf(unit, span));
  for (const Directive& directive : text.directives()) {
    const StringRef name = directive.name();
    if (name.starts_with("include") || name == "import" ||
        (depth == 0 && (name.starts_with("el") || name == "endif")))
      return false;
    if (name.starts_with("if"))
      ++depth;
    else if (name == "endif")
      --depth;
  }
  return depth == 0;
}

/// One can stand within a macro's arguments or a property's attributes, and would go with them.
void refuseErasedDefinitions(const Unit& unit, clang::FileID file, const Patch& patch) {
  const TextSpan erased{file, patch.begin, patch.end};
  if (!hasDirective(unit, erased))
    return;
  const LexedText text(unit, textOf(unit, erased));
  for (const Directive& directive : text.directives())
    if (llvm::is_contained({"define", "undef", "line"}, directive.name()))
      unit.reporter.refuse(
          unit.sources.getComposedLoc(file, patch.begin + text.beginOf(directive.tokens.front())),
          "this directive is inside parentheses that must be rewritten; move it before them");
}

TextSpan withIndentation(const Unit& unit, TextSpan span) {
  const StringRef before = textOf(unit, {span.file, 0, span.begin}).rtrim(" \t");
  if (before.empty() || clang::isVerticalWhitespace(before.back()))
    span.begin = static_cast<unsigned>(before.size());
  return span;
}

} // namespace

PatchesByFile Placer::patchFiles(const Decorations& decorations) {
  PatchesByFile files;
  for (auto next = decorations.begin(); next != decorations.end();) {
    const MacroUse* use = macros_.holding(next->first);
    const Piece piece = use ? changedUse(*use, decorations) : plainToken(next->first, decorations);
    for (const Patch& patch : piece.patches)
      refuseErasedDefinitions(unit_, piece.span.file, patch);
    llvm::append_range(files[piece.span.file], piece.patches);
    next = decorations.upper_bound(piece.tokens.last);
  }
  return files;
}

std::string Placer::copy(TokenRange range, const Decorations& decorations, Layout layout) {
  std::vector<Piece> pieces;
  for (TokenIndex token = range.first; token <= range.last; token = pieces.back().tokens.last + 1) {
    const MacroUse* use = macros_.holding(token);
    pieces.push_back(use ? copiedUse(*use, range, decorations, layout)
                         : plainToken(token, decorations));
  }

  const TextSpan first = pieces.front().span;
  const TextSpan last = pieces.back().span;
  const bool keepsDirectives = layout == Layout::Lines && first.file == last.file &&
                               standsAlone(unit_, {first.file, first.begin, last.end});
  const auto continues = [&](TextSpan span, TextSpan next) {
    return keepsDirectives ||
           (span.file == next.file && !hasDirective(unit_, {span.file, span.end, next.begin}));
  };

  std::string text;
  for (llvm::ArrayRef<Piece> rest = pieces; !rest.empty();) {
    Piece run = rest.consume_front();
    for (; !rest.empty() && continues(run.span, rest.front().span); rest.consume_front()) {
      run.span.end = rest.front().span.end;
      llvm::append_range(run.patches, rest.front().patches);
    }
    if (layout == Layout::Lines)
      text += '\n' + splice(unit_, withIndentation(unit_, run.span), run.patches, layout);
    else
      text += ' ' + splice(unit_, run.span, run.patches, layout);
  }
  return StringRef(text).trim(' ').str();
}

Placer::Piece Placer::plainToken(TokenIndex token, const Decorations& decorations) const {
  Piece piece{{token, token}, spanOfToken(unit_, token, unit_.tokens[token].location), {}};
  const auto [file, begin, end] = piece.span;
  for (const auto& [index, decoration] : decorationsIn(decorations, piece.tokens)) {
    if (!decoration.opening.empty())
      piece.patches.push_back({begin, begin, decoration.prefix()});
    if (decoration.removedBy)
      piece.patches.push_back({begin, end, decoration.replacement(token), /*tidies=*/true});
    if (!decoration.closing.empty())
      piece.patches.push_back({end, end, decoration.suffix()});
  }
  return piece;
}

Placer::Piece Placer::changedUse(const MacroUse& use, const Decorations& decorations) const {
  const TokenRange tokens = use.whole.tokens;
  const TextSpan span = *use.whole.written;
  if (std::optional<Patches> patches = patchInPlace(unit_, use, decorations))
    return {tokens, span, std::move(*patches)};
  Patches patches = expandMacro(unit_, use, tokens, span, decorations, Layout::Lines);
  llvm::append_range(patches, advanceCounter(use));
  return {tokens, span, std::move(patches)};
}

Placer::Piece Placer::copiedUse(const MacroUse& use, TokenRange range,
                                const Decorations& decorations, Layout layout) const {
  const Origin& whole = use.whole;
  const TokenRange tokens{std::max(range.first, whole.tokens.first),
                          std::min(range.last, whole.tokens.last)};
  TextSpan span = *whole.written;
  if (tokens.first != whole.tokens.first) {
    span.begin = span.end;
  } else if (tokens.last != whole.tokens.last) {
    span.end = span.begin;
  } else if (!whole.usesCounter &&
             (layout == Layout::Lines || (!whole.usesLine && !hasDirective(unit_, span)))) {
    if (std::optional<Patches> patches = patchInPlace(unit_, use, decorations))
      return {tokens, span, std::move(*patches)};
  }
  return {tokens, span, expandMacro(unit_, use, tokens, span, decorations, layout)};
}

} // namespace arc_rewrite
