// Spells the steps of a transfer.
#include "plan/Flows.h"
#include "render/Lowerer.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

Surround call(const std::string& function) { return {function + "(", ")"}; }

Surround spellDirect(Step step, const std::string& temporaries) {
  switch (step) {
  case Step::Retain:
    return call("arc::retain");
  case Step::RetainBlock:
    return call("arc::retainBlock");
  case Step::LoadWeakRetained:
    return call("arc::loadWeakRetained");
  case Step::Claim:
    return {"arc::retainAutoreleasedReturnValue(arc::mark() >> ", ")"};
  case Step::ClaimUnmarked:
    return call("arc::retainAutoreleasedReturnValue");
  case Step::OwnIfPlain:
    return {"(arc::OwnIfPlain(), ", ")"};
  case Step::OwnIfWeak:
    return {"(arc::OwnIfWeak(), ", ")"};
  case Step::OwnIfResult:
    return {"(arc::OwnIfResult(arc::mark()), ", ")"};
  case Step::OwnIfResultUnmarked:
    return {"(arc::OwnIfResult(), ", ")"};
  case Step::Sink:
    return call("arc::sink");
  case Step::Take:
    return call("arc::take");
  case Step::Adopt:
    return call("arc::adopt");
  case Step::Donate:
    return call("arc::donate");
  case Step::Keep:
    return call(temporaries + ".keep");
  case Step::StandIn:
    return {"arc::standIn(", ").get()"};
  case Step::StandInForConsumed:
    return {"arc::standIn<true>(", ").get()"};
  case Step::Get:
    return {"", ".get()"};
  case Step::Load:
    return call("arc::load");
  case Step::RequireObject:
    return call("arc::requireObject");
  case Step::Untag:
    return call("arc::untag");
  case Step::UntagInPool:
    return call("arc::untagInPool");
  case Step::Call:
    return {"(*", ")"};
  case Step::HandOver:
    return {"arc::HandOver::retain(", ").get()"};
  case Step::InitWeak:
    return call("arc::initWeak");
  case Step::Autorelease:
    return call("arc::autorelease");
  case Step::HandOff:
    return call("arc::autoreleaseReturnValue");
  case Step::HandOffAtExit:
    return call("arcResult.autoreleaseReturnValue");
  case Step::ReturnAtExit:
    return call("arcResult.returnRetained");
  }
  llvm_unreachable("unknown step");
}

/// For an expression that is not managed in every instantiation. See <arc/lowered/generic.h>.
Surround spellGeneric(Step step, const std::string& temporaries) {
  const auto comma = [](const std::string& left) {
    return Surround{"(arc::ifManaged::" + left + ", ", ")"};
  };
  switch (step) {
  case Step::Retain:
  case Step::LoadWeakRetained:
    return comma("retain()");
  case Step::RetainBlock:
    return comma("retainBlock()");
  case Step::Claim:
    return comma("retainAutoreleasedReturnValue(arc::mark())");
  case Step::ClaimUnmarked:
    return comma("retainAutoreleasedReturnValue()");
  case Step::Adopt:
    return comma("adopt()");
  case Step::Keep:
    return comma("keep(" + temporaries + ")");
  case Step::Get:
  case Step::Load:
    return comma("load()");
  case Step::RequireObject:
    return comma("requireObject()");
  case Step::Autorelease:
    return comma("autorelease()");
  case Step::HandOff:
    return comma("autoreleaseReturnValue()");
  case Step::HandOffAtExit:
    return comma("autoreleaseReturnValue(arcResult)");
  case Step::Untag:
    return comma("untag()");
  case Step::UntagInPool:
    return comma("untagInPool()");
  case Step::Call:
    return {"(arc::Callee(), ", ")"};
  case Step::OwnIfPlain:
  case Step::OwnIfWeak:
  case Step::OwnIfResult:
  case Step::OwnIfResultUnmarked:
  case Step::Sink:
  case Step::Take:
  case Step::Donate:
  case Step::StandIn:
  case Step::StandInForConsumed:
  case Step::ReturnAtExit:
  case Step::HandOver:
  case Step::InitWeak:
    return spellDirect(step, temporaries);
  }
  llvm_unreachable("unknown step");
}

/// Whether the expression would not stay whole as the operand of a first step.
bool needsParentheses(const Transfer& transfer, Step first) {
  if (transfer.flows.empty())
    return false;
  const Expr* expression = transfer.flows.front()->expression;
  const auto* overloaded = dyn_cast<CXXOperatorCallExpr>(expression);
  if (overloaded && overloaded->getOperator() == OO_Comma)
    return true;
  const bool isPostfix = !overloaded || llvm::is_contained({OO_Call, OO_Subscript, OO_Arrow},
                                                           overloaded->getOperator());
  return !transfer.generic && (first == Step::Claim || first == Step::Get) && !isPostfix;
}

} // namespace

Surround Lowerer::spell(const Transfer& transfer) const {
  const SmallVector<Step, 4> steps = stepsOf(transfer);
  const std::string temporaries = transfer.loop ? temporariesOf(*transfer.loop) : "arcKept";
  Surround text;
  if (!steps.empty() && needsParentheses(transfer, steps.front()))
    text = {"(", ")"};
  for (const Step step : steps) {
    const Surround outer = (transfer.generic ? spellGeneric : spellDirect)(step, temporaries);
    text = {outer.before + text.before, text.after + outer.after};
  }
  return text;
}

void Lowerer::lower(TokenRange range, const Transfer& transfer) {
  const SmallVector<Step, 4> steps = stepsOf(transfer);
  if (llvm::is_contained(steps, Step::Keep))
    ++(transfer.loop ? keptTemporaries_[*transfer.loop] : shelters_[*transfer.shelter].kept);
  if (llvm::is_contained(steps, Step::HandOffAtExit) ||
      llvm::is_contained(steps, Step::ReturnAtExit))
    declareResult(*transfer.waitsForExit, transfer.mayBeAbandoned ? "UncertainResult" : "Result");
  if (const Surround text = spell(transfer); !text.before.empty() || !text.after.empty())
    wrap(range, text);
}

} // namespace arc_rewrite
