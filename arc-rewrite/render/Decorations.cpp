// Replacements never nest, so each token is marked as removed at most once.
#include "render/Decorations.h"

#include "render/Glue.h"

#include <llvm/ADT/STLExtras.h>

namespace arc_rewrite {

std::string Decoration::prefix() const {
  std::string text;
  for (const Change* change : opening)
    appendApart(text, change->before);
  return text;
}

std::string Decoration::suffix() const {
  std::string text;
  for (const Change* change : llvm::reverse(closing))
    appendApart(text, change->after);
  return text;
}

std::string Decoration::replacement(TokenIndex token) const {
  return removedBy->range.first == token ? removedBy->before : "";
}

Decorations decorate(llvm::ArrayRef<Change> changes) {
  Decorations decorations;
  for (const Change& change : changes) {
    if (change.replaces) {
      for (TokenIndex token = change.range.first; token <= change.range.last; ++token)
        decorations[token].removedBy = &change;
      continue;
    }
    if (!change.before.empty())
      decorations[change.range.first].opening.push_back(&change);
    if (!change.after.empty())
      decorations[change.range.last].closing.push_back(&change);
  }
  return decorations;
}

} // namespace arc_rewrite
