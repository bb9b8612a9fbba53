#include "check/ForeignRule.h"

#include "model/Managed.h"
#include "model/Syntax.h"

using namespace clang;

namespace arc_rewrite {
namespace {

/// The variable `p` of `*p = value` or `p[i] = value`, or null.
const VarDecl* storedThrough(const Stmt* statement) {
  const auto* store = dyn_cast<BinaryOperator>(statement);
  if (!store || store->getOpcode() != BO_Assign)
    return nullptr;
  const Expr* slot = store->getLHS()->IgnoreParens();
  const auto* element = dyn_cast<ArraySubscriptExpr>(slot);
  const Expr* pointer = element ? element->getBase() : operandOf(slot, UO_Deref);
  return pointer ? variableOf(pointer->IgnoreParenImpCasts()) : nullptr;
}

} // namespace

const ParmVarDecl* undescribedOutParameter(const FunctionDecl* function,
                                           const ForeignConvention& convention) {
  const Stmt* body = function->getBody(function);
  for (const ParmVarDecl* parameter : function->parameters())
    if (body && pointsToForeignSlot(parameter->getType()) &&
        convention.roleAt(parameter->getFunctionScopeIndex() + 1) == Role::Unstated &&
        anyPart(body, [&](const Stmt* part) { return storedThrough(part) == parameter; }))
      return parameter;
  return nullptr;
}

std::string undescribedOutMessage(const ParmVarDecl* slot, const FunctionDecl* described,
                                  const CXXRecordDecl* root) {
  ForeignConvention completed = conventionOn(described).value_or(ForeignConvention());
  const unsigned position = slot->getFunctionScopeIndex() + 1;
  llvm::erase_if(completed.roles, [&](const auto& each) { return each.first == position; });
  completed.roles.emplace_back(position, Role::Out);
  return "no convention says who owns what is written here; " +
         (described->getIdentifier()
              ? "add " + conventionLine(root, completed.spelling(), conventionName(described)) +
                    " or the same with 'borrowed_out' or 'inout'"
              : "use a function, and name it in a line");
}

} // namespace arc_rewrite
