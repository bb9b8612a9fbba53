// An argument, a receiver or a getter's result needs no temporary while something else is sure to
// hold it: a variable or field that cannot change, or any slot at all if the full expression
// is quiet. The temporary's release would then never have been the last.
#include "optimise/Passes.h"

#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool holdsWhatSlotHas(const Transfer& transfer) {
  if (transfer.source == Source::Unpooled)
    return transfer.use <= Use::Argument;
  return !needsTemporary(transfer.source) &&
         (transfer.use == Use::Receiver || transfer.use == Use::Argument);
}

bool isQuietWhileHeld(Facts& facts, const Flow& flow) {
  if (!facts.index.endsWithFullExpression(flow))
    return false;
  QuietCheck& check = facts.checkAt(flow);
  if (flow.loop)
    return check.isQuiet(flow.loop);
  const Transfer* result = facts.index.transferOf(flow.fullExpression);
  return result && takesReference(*result) ? check.isQuietIfKept(flow.fullExpression)
                                           : check.isQuiet(flow.fullExpression);
}

} // namespace

void borrowTemporaries(Facts& facts) {
  const auto why = [&](const Flow& flow) {
    if (const char* reason = facts.holders.whyHeld(flow.expression, spanOfTemporary(flow)))
      return reason;
    return isQuietWhileHeld(facts, flow) ? "nothing in the expression can release it" : nullptr;
  };
  for (Transfer* transfer : facts.index.transfers())
    if (holdsWhatSlotHas(*transfer))
      if (const char* reason = reasonForAll(*transfer, why))
        borrow(*transfer, reason);
}

} // namespace arc_rewrite
