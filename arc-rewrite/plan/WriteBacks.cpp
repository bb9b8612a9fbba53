// Plans the temporaries of out-parameters, and when they are written back.
#include "plan/CallForms.h"
#include "plan/Planners.h"
#include "plan/VisibleMoves.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/IgnoreExpr.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isClassValue(const Expr* value) {
  return value && !value->getType().isNull() && value->getType()->isRecordType() &&
         value->IgnoreImplicit()->isPRValue();
}

const Expr* withoutWrappers(const Expr* value) {
  return IgnoreExprNodes(value, IgnoreImplicitSingleStep, IgnoreParensOnlySingleStep);
}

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

  bool TraverseConstructorInitializer(CXXCtorInitializer* initialiser) override {
    noteBuiltInPlace(initialiser->getInit());
    return PlanningVisitor::TraverseConstructorInitializer(initialiser);
  }

  bool VisitMaterializeTemporaryExpr(MaterializeTemporaryExpr* temporary) override {
    if (!temporary->getExtendingDecl())
      noteReferredTo(temporary->getSubExpr());
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->isCommaOp())
      noteReferredTo(operation->getLHS());
    return true;
  }

  bool VisitCXXFunctionalCastExpr(CXXFunctionalCastExpr* cast) override {
    if (cast->getCastKind() == CK_ConstructorConversion && !builtInPlace_.contains(cast))
      castConstructions_.insert(cast->getSubExpr()->IgnoreImplicit());
    if (referredTo_.contains(cast))
      noteReferredTo(cast->getSubExpr());
    return true;
  }

  bool VisitStmt(Stmt* statement) override {
    if (!isa<Expr>(statement))
      for (const Stmt* child : statement->children())
        if (const auto* expression = dyn_cast_or_null<Expr>(child)) {
          wholeExpressions_.insert(expression->IgnoreParenCasts()->IgnoreUnlessSpelledInSource());
          if (!isa<ReturnStmt, DeclStmt>(statement))
            noteReferredTo(expression->IgnoreParenCasts());
        }
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (isa<CallExpr, CXXConstructExpr>(expression) && plan().flows.isFirstVariant(expression))
      calls_.push_back(expression);
    return true;
  }

private:
  /// Once the surroundings of every instantiation's call are known.
  void finish() override {
    for (const Expr* expression : calls_) {
      const SmallVector<const Expr*, 1> variants = plan().flows.variantsOf(expression);
      llvm::DenseSet<SourceRange> arguments;
      for (const Expr* variant : variants)
        if (const std::optional<Call> call = Call::of(variant))
          planOutParameters(*call, arguments);
      if (!arguments.empty() && !refuseIfItSuspends(unit(), expression, "has an out-parameter") &&
          llvm::all_of(variants, [&](const Expr* each) { return canBeWrapped(each); }))
        planWriteBack(variants, countArgumentsAmong(variants, arguments));
    }
  }

  /// Nothing is evaluated after such a call, and a wrapper would have to move its result.
  void noteBuiltInPlace(const Expr* value) {
    if (!isClassValue(value))
      return;
    value = withoutWrappers(value);
    builtInPlace_.insert(value);
    if (const auto* choice = dyn_cast<ConditionalOperator>(value)) {
      noteBuiltInPlace(choice->getTrueExpr());
      noteBuiltInPlace(choice->getFalseExpr());
    } else if (const auto* list = dyn_cast<InitListExpr>(value); list && list->isTransparent()) {
      noteBuiltInPlace(list->getInit(0));
    } else if (const auto* cast = dyn_cast<ExplicitCastExpr>(value);
               cast && cast->getCastKind() == CK_NoOp) {
      noteBuiltInPlace(cast->getSubExpr());
    }
  }

  void noteReferredTo(const Expr* value) {
    if (isClassValue(value))
      referredTo_.insert(withoutWrappers(value));
  }

  void planWriteBack(ArrayRef<const Expr*> variants, std::optional<unsigned> parameters) {
    const auto isVoid = [](const Expr* each) { return each->getType()->isVoidType(); };
    const Expr* call = variants.front();
    const bool areAlike = parameters && llvm::all_equal(llvm::map_range(variants, isVoid));
    if (areAlike)
      builder().add(
          call->getSourceRange(),
          WriteBack{*parameters, isVoid(call) ? WriteBack::Result::Void : resultOf(variants)});
    else if (!wholeExpressions_.contains(call)) // Its temporaries end as soon as it returns.
      unit().reporter.refuse(call->getSourceRange(),
                             "the instantiations of the template differ in this call's "
                             "out-parameters, or in whether it is 'void'; make it a statement");
  }

  /// No code can run between a call and the object that its result initialises.
  [[nodiscard]] WriteBack::Result resultOf(ArrayRef<const Expr*> variants) const {
    auto classes = llvm::make_filter_range(variants, isClassValue);
    if (!classes.empty() &&
        llvm::all_of(classes, [&](const Expr* each) { return referredTo_.contains(each); }))
      return WriteBack::Result::Temporary;
    if (llvm::any_of(classes, [](const Expr* each) { return movesVisibly(each->getType()); }))
      unit().reporter.refuse(variants.front()->getSourceRange(),
                             "this result would be moved once more, so that the out-parameter "
                             "could be written back; give it a variable of its own");
    return WriteBack::Result::Value;
  }

  void planOutParameters(const Call& call, llvm::DenseSet<SourceRange>& planned) {
    for (const Call::Argument& argument : call.arguments) {
      if (!isWrittenBack(unit(), call, argument))
        continue;
      planned.insert(argument.value->getSourceRange());
      const std::optional<TokenRange> range = builder().locate(argument.value->getSourceRange());
      if (!range)
        continue;
      OutParameter& out = builder().obtain(*range, OutParameter{.role = argument.role});
      if (out.role != argument.role)
        builder().refuseMixed(argument.value->getSourceRange());
      out.undecided |= argument.role == Role::Unstated && argument.parameter &&
                       ownershipOf(unit(), argument.parameter) != Ownership::Autoreleasing;
    }
  }

  /// If not, the temporaries write themselves back as they end.
  [[nodiscard]] bool canBeWrapped(const Expr* call) const {
    return (isa<CallExpr, CXXTemporaryObjectExpr>(call) || castConstructions_.contains(call)) &&
           !builtInPlace_.contains(call) && !skippableReceiver(unit(), call);
  }

  std::vector<const Expr*> calls_;
  llvm::DenseSet<const Expr*> wholeExpressions_;
  llvm::DenseSet<const Expr*> builtInPlace_;
  /// The classes that are temporaries or are discarded.
  llvm::DenseSet<const Expr*> referredTo_;
  llvm::DenseSet<const Expr*> castConstructions_;
};

} // namespace

Planner plannerOfWriteBacks(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<WriteBackPlanner>(plan, builder);
}

} // namespace arc_rewrite
