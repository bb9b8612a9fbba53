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

  bool VisitStmt(Stmt* statement) override {
    if (!isa<Expr>(statement))
      for (const Stmt* child : statement->children())
        if (const auto* expression = dyn_cast_or_null<Expr>(child))
          wholeExpressions_.insert(expression->IgnoreParenCasts()->IgnoreUnlessSpelledInSource());
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (!isa<CallExpr, CXXConstructExpr>(expression) || !plan().flows.isFirstVariant(expression))
      return true;
    const SmallVector<const Expr*, 1> variants = plan().flows.variantsOf(expression);
    llvm::DenseSet<SourceRange> arguments;
    for (const Expr* variant : variants)
      if (const std::optional<Call> call = Call::of(variant))
        planOutParameters(*call, arguments);
    if (!arguments.empty() && !refuseIfItSuspends(unit(), expression, "has an out-parameter") &&
        llvm::all_of(variants, [&](const Expr* each) { return canBeWrapped(each); }))
      planWriteBack(variants, countArgumentsAmong(variants, arguments));
    return true;
  }

private:
  /// Nothing is evaluated after such a call, and a wrapper would have to move its result.
  void noteBuiltInPlace(const Expr* value) {
    if (value && !value->getType().isNull() && value->getType()->isRecordType())
      builtInPlace_.insert(value->IgnoreImplicit());
  }

  void planWriteBack(ArrayRef<const Expr*> variants, std::optional<unsigned> parameters) {
    const auto isVoid = [](const Expr* each) { return each->getType()->isVoidType(); };
    const Expr* call = variants.front();
    const bool areAlike = parameters && llvm::all_equal(llvm::map_range(variants, isVoid));
    if (areAlike)
      builder().add(call->getSourceRange(), WriteBack{*parameters, isVoid(call)});
    else if (!wholeExpressions_.contains(call)) // Its temporaries end as soon as it returns.
      unit().reporter.refuse(call->getSourceRange(),
                             "the instantiations of the template differ in this call's "
                             "out-parameters, or in whether it is 'void'; make it a statement");
  }

  void planOutParameters(const Call& call, llvm::DenseSet<SourceRange>& planned) {
    for (const Call::Argument& argument : call.arguments) {
      if (!isWrittenBack(unit(), call, argument))
        continue;
      planned.insert(argument.value->getSourceRange());
      if (argument.role != Role::Unstated) {
        builder().add(argument.value->getSourceRange(), OutParameter{.role = argument.role});
        continue;
      }
      const bool undecided =
          argument.parameter && ownershipOf(unit(), argument.parameter) != Ownership::Autoreleasing;
      builder().add(argument.value->getSourceRange(), OutParameter{undecided});
    }
  }

  /// If not, the temporaries write themselves back as they end.
  [[nodiscard]] bool canBeWrapped(const Expr* call) const {
    return (isa<CallExpr, CXXTemporaryObjectExpr>(call) || castConstructions_.contains(call)) &&
           !builtInPlace_.contains(call) && !skippableReceiver(unit(), call);
  }

  llvm::DenseSet<const Expr*> wholeExpressions_;
  llvm::DenseSet<const Expr*> builtInPlace_;
  llvm::DenseSet<const Expr*> castConstructions_;
};

} // namespace

void planWriteBacks(const Plan& plan, PlanBuilder& builder) {
  WriteBackPlanner(plan, builder).run();
}

} // namespace arc_rewrite
