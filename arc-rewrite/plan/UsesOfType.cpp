#include "plan/UsesOfType.h"

#include "model/Destinations.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class TypeUseFinder : public ConstDynamicRecursiveASTVisitor {
public:
  TypeUseFinder(const Unit& unit, QualType callable) : unit_(unit), type_(valueTypeOf(callable)) {}

  UsesOfType find(const FunctionDecl* callee) {
    reach(callee);
    reach(dyn_cast<CXXRecordDecl>(callee->getParent()));
    reach(callee->getReturnType()->getAsCXXRecordDecl());
    for (std::size_t next = 0; next < reached_.size() && !uses_.isCalled; ++next)
      search(reached_[next]);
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

private:
  [[nodiscard]] bool isIt(QualType type) const { return valueTypeOf(type) == type_; }

  bool reach(const Decl* declaration) {
    if (declaration && !declaration->isTemplated() && !unit_.inDialect(declaration->getLocation()))
      reached_.insert(declaration);
    return true;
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
  UsesOfType uses_;
};

} // namespace

UsesOfType findUsesOfType(const Unit& unit, const Call& call, QualType callable) {
  return TypeUseFinder(unit, callable).find(call.callee);
}

} // namespace arc_rewrite
