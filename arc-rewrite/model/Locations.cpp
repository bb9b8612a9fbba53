#include "model/Locations.h"

#include "model/Conventions.h"
#include "model/DialectVisitor.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class LocationMender : public DialectVisitor {
public:
  using DialectVisitor::DialectVisitor;

  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (inInstantiation() && function->doesThisDeclarationHaveABody())
      for (ParmVarDecl* parameter : function->parameters())
        if (const ParmVarDecl* defined = inDefinition(patternOf(parameter)))
          parameter->setLocation(defined->getLocation());
    return true;
  }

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

void mendLocations(const Unit& unit) { LocationMender(unit).run(); }

} // namespace arc_rewrite
