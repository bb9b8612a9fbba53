// What the parts of instrumenting share, and their order.
#include "instrument/Instrument.h"

#include "instrument/Instrumenter.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {

std::optional<TokenRange> ExpressionInstrumenter::rangeOf(const Expr* expression) const {
  const std::optional<TokenRange> range = unit().tokens.rangeOf(expression->getSourceRange());
  if (!range || !unit().inDialect(unit().tokens[range->first].location) ||
      !unit().inDialect(unit().tokens[range->last].location))
    return std::nullopt;
  return range;
}

std::vector<Edit> instrument(const Plan& plan) {
  std::vector<Edit> edits;
  for (const auto part :
       {instrumentFields, instrumentObjects, instrumentUses, instrumentClosures, instrumentEndings})
    part(plan, edits);
  return edits;
}

} // namespace arc_rewrite
