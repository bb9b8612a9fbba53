// The rules. Each is in the file of the same name.
#pragma once

#include "check/Findings.h"
#include "model/Model.h"

namespace arc_rewrite {

void checkAutoreleasing(const Model& model, Findings& findings);
void checkBridges(const Model& model, Findings& findings);
void checkCallbackConventions(const Model& model, Findings& findings);
void checkClasses(const Model& model, Findings& findings);
void checkCountedDeclarations(const Model& model, Findings& findings);
void checkDeducedOutParameters(const Model& model, Findings& findings);
void checkExceptions(const Model& model, Findings& findings);
void checkForeignLimits(const Model& model, Findings& findings);
void checkForeignUses(const Model& model, Findings& findings);
void checkFreedObjects(const Model& model, Findings& findings);
void checkFunctionPointers(const Model& model, Findings& findings);
void checkJumps(const Model& model, Findings& findings);
void checkLibraryCounting(const Model& model, Findings& findings);
void checkManualCounting(const Model& model, Findings& findings);
void checkObjectStorage(const Model& model, Findings& findings);
void checkOverrides(const Model& model, Findings& findings);
void checkPlacement(const Model& model, Findings& findings);
void checkPointerForms(const Model& model, Findings& findings);
void checkPools(const Model& model, Findings& findings);
void checkProperties(const Model& model, Findings& findings);
void checkQualifiers(const Model& model, Findings& findings);
void checkRawBytes(const Model& model, Findings& findings);
void checkRetainCycles(const Model& model, Findings& findings);
void checkSlotConversions(const Model& model, Findings& findings);
void checkTemplateArguments(const Model& model, Findings& findings);
void checkUndeclaredTypes(const Model& model, Findings& findings);
void checkUnheldObjects(const Model& model, Findings& findings);
void checkUnions(const Model& model, Findings& findings);
void checkUnknownConventions(const Model& model, Findings& findings);

} // namespace arc_rewrite
