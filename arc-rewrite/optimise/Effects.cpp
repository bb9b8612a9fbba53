#include "optimise/Effects.h"

#include "model/Managed.h"
#include "optimise/KnownLibrary.h"
#include "optimise/Loans.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {
namespace {

constexpr Summary loud{false, false};

bool initialisesQuietly(const CXXConstructorDecl* constructor, QuietCheck& check,
                        const Unit& unit) {
  return llvm::all_of(constructor->inits(), [&](const CXXCtorInitializer* initialiser) {
    const FieldDecl* field = initialiser->getAnyMember();
    const Expr* value = initialiser->getInit();
    if (!field || underlyingManagedPointer(field->getType()).isNull())
      return check.isQuietIfKept(value);
    return isOrdinaryStrong(unit, field) ? check.isQuietIfKept(value) : isNil(value);
  });
}

bool hasSlots(const Unit& unit, const CXXRecordDecl* record) {
  return mayHoldCountedSlot(unit, unit.context.getCanonicalTagType(record));
}

/// Unlike a local closure, one that is a field may be the last to hold what it captured.
bool destroysPartsQuietly(const CXXRecordDecl* record, QuietCheck& check, const Unit& unit) {
  const auto isQuiet = [&](const auto& part) { return check.destroysQuietly(part.getType()); };
  return !hasSlots(unit, record) && llvm::all_of(record->bases(), isQuiet) &&
         llvm::all_of(llvm::make_pointee_range(record->fields()), isQuiet);
}

/// Library code drops results, and the objects that it makes, as it likes.
bool isQuietCallback(Effects& effects, const FunctionDecl* function) {
  const Lending none;
  const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
  return isCopyOfClosure(function) ||
         (effects.of(function).returnsHeld &&
          (!constructor || QuietCheck(effects, none)
                               .destroysQuietly(constructor->getFunctionObjectParameterType())));
}

/// Clang evaluates the bounds of a parameter's array type on entry.
bool doesMoreThanPass(const ParmVarDecl* parameter) {
  return isConsumed(parameter) || parameter->getOriginalType()->isVariablyModifiedType();
}

} // namespace

Summary Effects::of(const FunctionDecl* function) {
  function = function->getCanonicalDecl();
  if (entries_.try_emplace(function).second)
    schedule(function);
  if (current_)
    entries_[function].callers.insert(current_);
  else
    settle();
  return entries_[function].summary;
}

void Effects::schedule(const FunctionDecl* function) {
  Entry& entry = entries_[function];
  if (entry.summary.isQuiet && !std::exchange(entry.isWaiting, true))
    waiting_.push_back(function);
}

void Effects::settle() {
  for (; !waiting_.empty(); waiting_.pop_front()) {
    current_ = waiting_.front();
    const Summary summary = summarise(current_);
    Entry& entry = entries_[current_];
    entry.isWaiting = false;
    const Summary old = std::exchange(entry.summary, summary);
    if (old.isQuiet != summary.isQuiet || old.returnsHeld != summary.returnsHeld)
      for (const FunctionDecl* caller : entry.callers)
        schedule(caller);
  }
  current_ = nullptr;
}

Summary Effects::summarise(const FunctionDecl* function) {
  const Unit& unit = index_.unit();
  if (const auto* method = dyn_cast<CXXMethodDecl>(function); method && method->isTrivial()) {
    const bool isEmpty = isa<CXXConstructorDecl>(method) && method->getNumParams() == 0;
    return isEmpty || !hasSlots(unit, method->getParent()) ? Summary{} : loud;
  }
  if (isLibrary(unit, function)) {
    const auto isQuiet = [&](const FunctionDecl* each) { return isQuietCallback(*this, each); };
    const auto callbacks = callbacksIfQuiet(unit, function);
    return {callbacks && llvm::all_of(*callbacks, isQuiet), false};
  }

  function = soleDefinitionOf(function);
  if (!function || !function->getBody() || consumesThis(function) ||
      llvm::any_of(function->parameters(), doesMoreThanPass))
    return loud;
  Loans loans(*this, function);
  QuietCheck& check = loans.check();
  const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
  const auto* destructor = dyn_cast<CXXDestructorDecl>(function);
  if (!check.isQuiet(function->getBody()) ||
      (constructor && !initialisesQuietly(constructor, check, unit)) ||
      (destructor && !destroysPartsQuietly(destructor->getParent(), check, unit)))
    return loud;
  const Body* body = index_.bodyOf(function);
  if (!isManagedPointer(function->getReturnType()))
    return {true, check.destroysQuietly(function->getReturnType())};
  return {true, body && llvm::all_of(body->results,
                                     [&](const Expr* result) { return check.isQuiet(result); })};
}

} // namespace arc_rewrite
