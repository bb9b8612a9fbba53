// Runs each rule.
#include "check/Check.h"

#include "check/Rules.h"

namespace arc_rewrite {

void check(const Model& model) {
  // Where two rules find fault with one token the earlier is heard, so the particular come first.
  static constexpr std::array rules = {
      checkQualifiers,      checkPlacement,
      checkProperties,      checkAutoreleasing,
      checkClasses,         checkOverrides,
      checkUnions,          checkManualCounting,
      checkRawBytes,        checkObjectStorage,
      checkBridges,         checkTemplateArguments,
      checkSlotConversions, checkDeducedOutParameters,
      checkJumps,           checkPools,
      checkExceptions,      checkFunctionPointers,
      checkPointerForms,    checkForeignUses,
      checkUnheldObjects,   checkRetainCycles,
  };
  static constexpr std::array foreignRules = {
      checkCountedDeclarations, checkUndeclaredTypes, checkLibraryCounting, checkUnknownConventions,
      checkCallbackConventions, checkForeignLimits,   checkFreedObjects,
  };
  Findings findings(model.unit);
  if (!model.libraries.types.empty())
    for (const auto rule : foreignRules)
      rule(model, findings);
  for (const auto rule : rules)
    rule(model, findings);
  findings.report();
}

} // namespace arc_rewrite
