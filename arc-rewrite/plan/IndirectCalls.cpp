#include "plan/IndirectCalls.h"

#include "model/Destinations.h"
#include "model/Library.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class CalleeFinder : public ConstDynamicRecursiveASTVisitor {
public:
  explicit CalleeFinder(llvm::DenseSet<const Type*>& called) : called_(called) {}

  bool VisitCallExpr(const CallExpr* call) override {
    const FunctionDecl* callee = call->getDirectCallee();
    const auto* member = dyn_cast<BinaryOperator>(call->getCallee()->IgnoreParens());
    if (member && member->isPtrMemOp())
      note(member->getRHS());
    else if (!callee)
      note(call->getCallee());
    else if (isStandard(callee, {"apply", "invoke", "invoke_r", "mem_fn"}) ||
             (isStandard(callee) && isa<CXXOperatorCallExpr>(call) &&
              callee->getOverloadedOperator() == OO_Call))
      note(call->getArg(0)->IgnoreImpCasts());
    return true;
  }

private:
  void note(const Expr* callable) { called_.insert(valueTypeOf(callable->getType())); }

  llvm::DenseSet<const Type*>& called_;
};

} // namespace

IndirectCalls::IndirectCalls(const Unit& unit) {
  CalleeFinder finder(called_);
  for (const Decl* instance : unit.instances)
    if (isa<FunctionDecl>(instance) &&
        unit.files.roleOf(instance->getLocation()) == FileRole::Plain)
      finder.TraverseStmt(instance->getBody());
}

bool IndirectCalls::isCalled(QualType callable) const {
  return called_.contains(valueTypeOf(callable));
}

} // namespace arc_rewrite
