#include "plan/UsesOfType.h"

#include "model/Destinations.h"
#include "model/Library.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class TypeUseFinder : public ConstDynamicRecursiveASTVisitor {
public:
  TypeUseFinder(const Unit& unit, QualType callable) : unit_(unit), type_(valueTypeOf(callable)) {
    ShouldVisitImplicitCode = true;
  }

  UsesOfType find(const FunctionDecl* callee) {
    reach(callee);
    const CXXRecordDecl* keepers[] = {dyn_cast<CXXRecordDecl>(callee->getParent()),
                                      callee->getReturnType()->getAsCXXRecordDecl()};
    for (const CXXRecordDecl* keeper : keepers)
      reach(keeper);
    searchReached();
    for (const CXXRecordDecl* keeper : keepers)
      if (keeper && !uses_.isCalled)
        reachFunctionsThatTake(keeper);
    searchReached();
    return uses_;
  }

  bool VisitCallExpr(const CallExpr* call) override {
    const Expr* callee = call->getCallee()->IgnoreParens();
    if (const auto* member = dyn_cast<BinaryOperator>(callee); member && member->isPtrMemOp())
      uses_.isCalled |= isIt(member->getRHS()->getType());
    else if (!call->getDirectCallee())
      uses_.isCalled |= isIt(callee->getType());
    else if (const auto* object = dyn_cast<CXXOperatorCallExpr>(call))
      uses_.isCalled |=
          object->getOperator() == OO_Call && isIt(call->getArg(0)->IgnoreImpCasts()->getType());
    return true;
  }

  bool VisitCXXTypeidExpr(const CXXTypeidExpr* query) override {
    uses_.isIdentified |= query->isTypeOperand() && isIt(query->getTypeOperand(unit_.context));
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr* name) override { return reach(name->getDecl()); }
  bool VisitMemberExpr(const MemberExpr* member) override { return reach(member->getMemberDecl()); }
  bool VisitLambdaExpr(const LambdaExpr* lambda) override {
    return reach(lambda->getLambdaClass());
  }
  bool VisitCXXConstructExpr(const CXXConstructExpr* construction) override {
    const CXXConstructorDecl* constructor = construction->getConstructor();
    // Nothing need name a virtual function.
    return reach(constructor) &&
           (!constructor->getParent()->isPolymorphic() || reach(constructor->getParent()));
  }

  /// Nothing need name a destructor.
  bool VisitExpr(const Expr* value) override {
    const CXXRecordDecl* record = value->isPRValue() && !value->getType().isNull()
                                      ? value->getType()->getAsCXXRecordDecl()
                                      : nullptr;
    return !record || reach(record->getDestructor());
  }

private:
  [[nodiscard]] bool isIt(QualType type) const { return valueTypeOf(type) == type_; }

  bool reach(const Decl* declaration) {
    if (declaration && !declaration->isTemplated() && !unit_.inDialect(declaration->getLocation()))
      reached_.insert(declaration);
    return true;
  }

  void reachFunctionsThatTake(const CXXRecordDecl* keeper) {
    const auto isKeeper = [&](QualType type) {
      return declaresSameEntity(type->isPointerType() ? type->getPointeeCXXRecordDecl()
                                                      : type->getAsCXXRecordDecl(),
                                keeper);
    };
    const auto takesIt = [&](const ParmVarDecl* each) {
      return anyElement(each->getType(), isKeeper);
    };
    for (const Decl* instance : unit_.instances)
      if (const auto* function = dyn_cast<FunctionDecl>(instance);
          function && llvm::any_of(function->parameters(), takesIt))
        reach(function);
  }

  void searchReached() {
    while (searched_ < reached_.size() && !uses_.isCalled)
      search(reached_[searched_++]);
  }

  void search(const Decl* declaration) {
    if (const auto* record = dyn_cast<CXXRecordDecl>(declaration);
        record && record->hasDefinition())
      reachMembers(record->getDefinition());
    else if (const auto* variable = dyn_cast<VarDecl>(declaration))
      TraverseStmt(variable->hasGlobalStorage() ? variable->getAnyInitializer() : nullptr);
    else if (const auto* function = dyn_cast<FunctionDecl>(declaration))
      searchBody(function->getDefinition());
  }

  void searchBody(const FunctionDecl* function) {
    if (const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(function))
      for (const CXXCtorInitializer* initialiser : constructor->inits())
        TraverseStmt(initialiser->getInit());
    TraverseStmt(function ? function->getBody() : nullptr);
  }

  void reachMembers(const CXXRecordDecl* record) {
    for (const CXXBaseSpecifier& base : record->bases())
      reach(base.getType()->getAsCXXRecordDecl());
    for (const Decl* member : record->decls())
      if (const auto* generic = dyn_cast<FunctionTemplateDecl>(member))
        for (const FunctionDecl* instance : generic->specializations())
          reach(instance);
      else if (isa<FunctionDecl>(member))
        reach(member);
  }

  const Unit& unit_;
  const Type* type_;
  llvm::SetVector<const Decl*> reached_;
  std::size_t searched_ = 0;
  UsesOfType uses_;
};

} // namespace

UsesOfType findUsesOfType(const Unit& unit, const Call& call, QualType callable) {
  return TypeUseFinder(unit, callable).find(call.callee);
}

} // namespace arc_rewrite
