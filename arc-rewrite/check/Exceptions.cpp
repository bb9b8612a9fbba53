// Refuses managed pointers as exceptions: the C++ runtime matches them as plain pointers and holds
// nothing.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class Exceptions : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitCXXThrowExpr(CXXThrowExpr* thrown) override {
    if (thrown->getSubExpr() && isManagedPointer(thrown->getSubExpr()->getType()))
      refuse(thrown->getSourceRange(), "an exception cannot hold a managed pointer by itself; "
                                       "throw a struct that has it as a field");
    return true;
  }

  bool VisitCXXCatchStmt(CXXCatchStmt* handler) override {
    const VarDecl* caught = handler->getExceptionDecl();
    if (caught && isManagedPointer(caught->getType().getNonReferenceType()))
      refuse(caught->getSourceRange(), "a caught managed pointer has no owner; throw and catch a "
                                       "struct that has it as a field");
    return true;
  }
};

} // namespace

std::unique_ptr<Rule> ruleForExceptions(const Model& model, Findings& findings) {
  return std::make_unique<Exceptions>(model, findings);
}

} // namespace arc_rewrite
