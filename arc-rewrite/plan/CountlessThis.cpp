// An object has no references in its destructor, nor in its constructor if `new` gives it none. A
// retain and a release there would destroy it. Lambdas and calls on `this` are followed.
#include "plan/CountlessThis.h"

#include "check/Expressions.h"
#include "model/DialectVisitor.h"
#include "model/Managed.h"
#include "model/Syntax.h"

using namespace clang;

namespace arc_rewrite {
namespace {

bool isThis(const Expr* value) { return isa<CXXThisExpr>(value->IgnoreParenCasts()); }

bool holdsThis(const Expr* closure) {
  return llvm::any_of(capturesOf(closure),
                      [](const CapturedValue& captured) { return !captured.variable; });
}

bool startsAtZero(const CXXRecordDecl* root) {
  const std::optional<ForeignConvention> made = conventionOn(root);
  return made && made->result == ForeignConvention::Result::Floating &&
         !countingMember(root, "sink");
}

class CountlessThis : public DialectVisitor {
public:
  explicit CountlessThis(const Plan& plan)
      : DialectVisitor(plan.model.unit), counted_(plan.countedExpressions(isForeignPointer)) {}

  bool VisitCXXMethodDecl(CXXMethodDecl* method) override {
    const CXXRecordDecl* root = foreignRootOf(method->getParent());
    // A C library's `retain` and `release` may skip such an object themselves, as Python's do.
    if (!root || root->isCLike() || !method->doesThisDeclarationHaveABody() || inPattern())
      return true;
    if (isa<CXXDestructorDecl>(method) && !countingMember(root, "isAlive"))
      check(method, "in its destructor, and destroy it again; give the ARC_COUNTED of '" +
                        usualNameOf(root) + "' an 'isAlive'");
    if (isa<CXXConstructorDecl>(method) && startsAtZero(root))
      check(method, "before it has a reference, and could destroy it; do this after 'new'");
    return true;
  }

private:
  void check(const CXXMethodDecl* method, const Twine& advice) {
    llvm::SmallSetVector<const FunctionDecl*, 4> reached;
    reached.insert(method);
    const auto counts = [&](const Stmt* part) {
      const auto* value = dyn_cast<Expr>(part);
      if (const FunctionDecl* other = functionSharingThis(part))
        reached.insert(other);
      if (!value || !(holdsThis(value) || (isThis(value) && counted_.contains(value))))
        return false;
      unit().reporter.refuse(value->getSourceRange(),
                             "this would count the object " + advice +
                                 ", or use an '__unsafe_unretained' variable");
      return true;
    };
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(method))
      for (const CXXCtorInitializer* initialiser : constructor->inits())
        anyPart(initialiser->getInit(), counts);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t next = 0; next < reached.size(); ++next)
      if (anyPart(reached[next]->getBody(), counts))
        return;
  }

  /// A lambda, or the rewritten member that this calls on `this`.
  [[nodiscard]] const FunctionDecl* functionSharingThis(const Stmt* part) const {
    if (const auto* lambda = dyn_cast<LambdaExpr>(part))
      return lambda->getCallOperator();
    const auto* call = dyn_cast<CXXMemberCallExpr>(part);
    const FunctionDecl* member =
        call && call->getMethodDecl() && isThis(call->getImplicitObjectArgument())
            ? call->getMethodDecl()->getDefinition()
            : nullptr;
    return member && unit().inDialect(member->getLocation()) ? member : nullptr;
  }

  llvm::DenseSet<const Expr*> counted_;
};

} // namespace

void refuseCountingCountlessThis(const Plan& plan) {
  if (!plan.model.libraries.types.empty())
    CountlessThis(plan).run();
}

} // namespace arc_rewrite
