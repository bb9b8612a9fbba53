#include "plan/StoredReferences.h"

#include "model/Conventions.h"
#include "model/Library.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Looks for an assignment to a reference, there and wherever it is passed on to.
class StoreFinder : public ConstDynamicRecursiveASTVisitor {
public:
  bool find(QualType type, const ParmVarDecl* parameter) {
    bool found = !follow(type, parameter);
    for (std::size_t next = 0; !found && next < references_.size(); ++next) {
      reference_ = references_[next];
      found = !TraverseDecl(cast<Decl>(reference_->getDeclContext()));
    }
    return found;
  }

private:
  bool VisitBinaryOperator(const BinaryOperator* operation) override {
    return !operation->isAssignmentOp() || !isReference(operation->getLHS());
  }

  bool VisitExpr(const Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    return !call || passesSlotOn(call->callee) ||
           llvm::all_of(call->arguments, [&](const Call::Argument& each) {
             return !isReference(each.value) || follow(each.type, each.parameter);
           });
  }

  /// False for a reference that is declared as one to a slot, or whose function is not in sight.
  bool follow(QualType type, const ParmVarDecl* parameter) {
    if (type.isNull() || !type->isLValueReferenceType() ||
        type->getPointeeType().isConstQualified())
      return true;
    const ParmVarDecl* defined = parameter ? inDefinition(parameter) : nullptr;
    if (!defined || !patternOf(defined)->getType()->isDependentType())
      return false;
    references_.insert(defined);
    return true;
  }

  [[nodiscard]] bool isReference(const Expr* expression) const {
    expression = expression->IgnoreParenCasts();
    if (const auto* call = dyn_cast<CallExpr>(expression))
      return passesSlotOn(call->getDirectCallee()) && isReference(call->getArg(0));
    const auto* use = dyn_cast<DeclRefExpr>(expression);
    return use && use->getDecl() == reference_;
  }

  llvm::SetVector<const ParmVarDecl*> references_;
  const ParmVarDecl* reference_ = nullptr;
};

} // namespace

bool isStoredTo(const Unit& unit, QualType type, const ParmVarDecl* parameter) {
  const bool isForwardedByLibrary =
      isForwarding(parameter) && !unit.inDialect(parameter->getLocation());
  return !isForwardedByLibrary && StoreFinder().find(type, parameter);
}

} // namespace arc_rewrite
