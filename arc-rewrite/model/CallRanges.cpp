#include "model/CallRanges.h"

#include "model/DialectVisitor.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>

using namespace clang;

namespace arc_rewrite {
namespace {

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

void mendCallRanges(const Unit& unit) {
  if (unit.context.getLangOpts().CPlusPlus23)
    CallMender(unit).run();
}

} // namespace arc_rewrite
