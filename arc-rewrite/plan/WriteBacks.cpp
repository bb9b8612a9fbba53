// Plans the temporaries of out-parameters, and when they are written back.
#include "plan/CallForms.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class WriteBackPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitVarDecl(VarDecl* variable) override {
    noteBuiltInPlace(variable->getInit());
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    noteBuiltInPlace(statement->getRetValue());
    return true;
  }

  bool VisitCXXFunctionalCastExpr(CXXFunctionalCastExpr* cast) override {
    if (cast->getCastKind() == CK_ConstructorConversion && !builtInPlace_.contains(cast))
      castConstructions_.insert(cast->getSubExpr()->IgnoreImplicit());
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    const unsigned parameters = call ? planOutParameters(*call) : 0;
    if (parameters > 0 && !refuseIfItSuspends(unit(), expression, "has an out-parameter") &&
        canBeWrapped(expression))
      builder().add(expression->getSourceRange(),
                    WriteBack{parameters, expression->getType()->isVoidType()});
    return true;
  }

private:
  /// Nothing is evaluated after such a call, and a wrapper would have to move its result.
  void noteBuiltInPlace(const Expr* value) {
    if (value && !value->getType().isNull() && value->getType()->isRecordType())
      builtInPlace_.insert(value->IgnoreImplicit());
  }

  unsigned planOutParameters(const Call& call) {
    unsigned count = 0;
    for (const Call::Argument& argument : call.arguments) {
      if (!isWrittenBack(unit(), call, argument))
        continue;
      ++count;
      if (argument.role != Role::Unstated) {
        builder().add(argument.value->getSourceRange(), OutParameter{.role = argument.role});
        continue;
      }
      const bool undecided =
          argument.parameter && ownershipOf(unit(), argument.parameter) != Ownership::Autoreleasing;
      builder().add(argument.value->getSourceRange(), OutParameter{undecided});
    }
    return count;
  }

  /// If not, the temporaries write themselves back as they end.
  [[nodiscard]] bool canBeWrapped(const Expr* call) const {
    return (isa<CallExpr, CXXTemporaryObjectExpr>(call) || castConstructions_.contains(call)) &&
           !builtInPlace_.contains(call) && !skippableReceiver(unit(), call);
  }

  llvm::DenseSet<const Expr*> builtInPlace_;
  llvm::DenseSet<const Expr*> castConstructions_;
};

} // namespace

void planWriteBacks(const Plan& plan, PlanBuilder& builder) {
  WriteBackPlanner(plan, builder).run();
}

} // namespace arc_rewrite
