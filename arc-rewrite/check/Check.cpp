// Runs each rule.
#include "check/Check.h"

#include "check/Rules.h"

namespace arc_rewrite {

void check(const Model& model) {
  // Where two rules find fault with one token the earlier is heard, so the particular come first.
  static constexpr std::array rules = {
      checkQualifiers,       checkPlacement,     checkProperties,  checkAutoreleasing,
      checkClasses,          checkOverrides,     checkUnions,      checkManualCounting,
      checkRawBytes,         checkObjectStorage, checkBridges,     checkTemplateArguments,
      checkSlotConversions,  checkJumps,         checkPools,       checkExceptions,
      checkFunctionPointers, checkPointerForms,  checkForeignUses, checkUnheldObjects,
      checkRetainCycles,
  };
  Findings findings(model.unit);
  for (const auto rule : rules)
    rule(model, findings);
  findings.report();
}

} // namespace arc_rewrite
