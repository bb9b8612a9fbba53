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

bool destroysPartsQuietly(const CXXRecordDecl* record, QuietCheck& check) {
  const auto isQuiet = [&](const auto& part) { return check.destroysQuietly(part.getType()); };
  return llvm::all_of(record->bases(), isQuiet) && llvm::all_of(record->vbases(), isQuiet) &&
         llvm::all_of(llvm::make_pointee_range(record->fields()), isQuiet);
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
    const QualType type = unit.context.getCanonicalTagType(method->getParent());
    const bool isEmpty = isa<CXXConstructorDecl>(method) && method->getNumParams() == 0;
    return isEmpty || !holdsCountedSlot(unit, type, Ownership::Strong) ? Summary{} : loud;
  }
  if (isLibrary(unit, function)) {
    // Library code drops results as it likes.
    const auto isQuiet = [&](const FunctionDecl* each) {
      return of(each).returnsHeld || isCopyOfClosure(each);
    };
    const auto callbacks = callbacksIfQuiet(unit, function);
    return {callbacks && llvm::all_of(*callbacks, isQuiet), false};
  }

  function = function->getDefinition();
  if (!function || !function->getBody() || function->isWeak() || consumesThis(function) ||
      llvm::any_of(function->parameters(), isConsumed))
    return loud;
  Loans loans(*this, function);
  QuietCheck& check = loans.check();
  const auto* constructor = dyn_cast<CXXConstructorDecl>(function);
  const auto* destructor = dyn_cast<CXXDestructorDecl>(function);
  if (!check.isQuiet(function->getBody()) ||
      (constructor && !initialisesQuietly(constructor, check, unit)) ||
      (destructor && !destroysPartsQuietly(destructor->getParent(), check)))
    return loud;
  const Body* body = index_.bodyOf(function);
  if (!isManagedPointer(function->getReturnType()))
    return {true, check.destroysQuietly(function->getReturnType())};
  return {true, body && llvm::all_of(body->results,
                                     [&](const Expr* result) { return check.isQuiet(result); })};
}

} // namespace arc_rewrite
