// Refuses what a plain pointer can do and a managed one cannot.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class PointerForms : public Rule {
public:
  using Rule::Rule;

  bool VisitCompoundAssignOperator(CompoundAssignOperator* operation) override {
    checkArithmetic(operation, operation->getLHS());
    return true;
  }

  bool VisitUnaryOperator(UnaryOperator* operation) override {
    if (operation->isIncrementDecrementOp())
      checkArithmetic(operation, operation->getSubExpr());
    return true;
  }

private:
  void checkArithmetic(const Expr* operation, const Expr* slot) {
    if (isManagedPointer(slot->getType()) && ownershipOf(unit(), slot) != Ownership::Unretained)
      refuse(operation->getSourceRange(),
             "managed objects are never in an array, so this would point at no "
             "object; step through an array of pointers instead");
  }
};

} // namespace

void checkPointerForms(const Model& model, Findings& findings) {
  PointerForms(model, findings).apply();
}

} // namespace arc_rewrite
