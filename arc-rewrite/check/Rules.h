// The rules. Each is in the file of the same name.
#pragma once

#include "check/Rule.h"

#include <memory>

namespace arc_rewrite {

std::unique_ptr<Rule> ruleForAutoreleasing(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForBridges(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForCallbackConventions(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForClasses(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForCountedDeclarations(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForDeducedOutParameters(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForExceptions(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForForeignLimits(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForForeignUses(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForFreedObjects(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForFunctionPointers(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForJumps(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForLibraryCounting(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForManualCounting(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForObjectStorage(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForOverrides(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForPlacement(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForPointerForms(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForPools(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForProperties(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForQualifiers(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForRawBytes(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForRetainCycles(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForSlotConversions(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForTemplateArguments(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForUndeclaredTypes(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForUnheldObjects(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForUnions(const Model& model, Findings& findings);
std::unique_ptr<Rule> ruleForUnknownConventions(const Model& model, Findings& findings);

} // namespace arc_rewrite
