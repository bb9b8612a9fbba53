// Runs each rule.
#include "check/Check.h"

#include "check/Rules.h"

#include <array>
#include <deque>

namespace arc_rewrite {

void check(const Model& model) {
  using MakeRule = std::unique_ptr<Rule> (*)(const Model&, Findings&);
  // Where two rules find fault with one token the earlier is heard, so the particular come first.
  static constexpr std::array rules = {
      ruleForQualifiers,      ruleForPlacement,
      ruleForProperties,      ruleForAutoreleasing,
      ruleForClasses,         ruleForOverrides,
      ruleForUnions,          ruleForManualCounting,
      ruleForRawBytes,        ruleForObjectStorage,
      ruleForBridges,         ruleForTemplateArguments,
      ruleForSlotConversions, ruleForDeducedOutParameters,
      ruleForJumps,           ruleForPools,
      ruleForExceptions,      ruleForFunctionPointers,
      ruleForPointerForms,    ruleForForeignUses,
      ruleForUnheldObjects,   ruleForRetainCycles,
  };
  static constexpr std::array foreignRules = {
      ruleForCountedDeclarations, ruleForUndeclaredTypes,     ruleForLibraryCounting,
      ruleForUnknownConventions,  ruleForCallbackConventions, ruleForForeignLimits,
      ruleForFreedObjects,
  };
  std::deque<Findings> byRule;
  std::vector<std::unique_ptr<Rule>> active;
  const llvm::ArrayRef foreign =
      model.libraries.types.empty() ? llvm::ArrayRef<MakeRule>() : foreignRules;
  for (const MakeRule make : llvm::concat<const MakeRule>(foreign, rules))
    active.push_back(make(model, byRule.emplace_back(model.unit)));
  DialectVisitor::runTogether(model.unit, active);
  Findings findings(model.unit);
  for (Findings& each : byRule)
    findings.append(std::move(each));
  findings.report();
}

} // namespace arc_rewrite
