#include "model/Locations.h"

#include "model/Conventions.h"
#include "model/DialectVisitor.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

using namespace clang;

namespace arc_rewrite {
namespace {

void mendParameters(const FunctionDecl* instance) {
  for (ParmVarDecl* parameter : instance->parameters())
    if (const ParmVarDecl* defined = inDefinition(patternOf(parameter)))
      parameter->setLocation(defined->getLocation());
}

class CallMender : public DialectVisitor {
public:
  using DialectVisitor::DialectVisitor;

  /// The object may be such a call itself, and so comes first.
  bool TraverseCallExpr(CallExpr* call) override {
    DialectVisitor::TraverseCallExpr(call);
    auto* arrow = call->usesMemberSyntax()
                      ? dyn_cast<UnaryOperator>(call->getArg(0)->IgnoreImplicit())
                      : nullptr;
    if (arrow && arrow->getOperatorLoc().isInvalid())
      arrow->setOperatorLoc(arrow->getSubExpr()->getBeginLoc());
    // This has the call work out where it begins again.
    call->setUsesMemberSyntax(call->usesMemberSyntax());
    return true;
  }
};

} // namespace

void mendLocations(const Unit& unit) {
  for (const Decl* instance : unit.instances)
    if (const auto* function = dyn_cast<FunctionDecl>(instance);
        function && function->isTemplateInstantiation() && unit.inDialect(function->getLocation()))
      mendParameters(function);
  if (unit.context.getLangOpts().CPlusPlus23) // The first with explicit object parameters.
    CallMender(unit).run();
}

} // namespace arc_rewrite
