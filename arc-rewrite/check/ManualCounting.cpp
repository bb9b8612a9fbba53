// Refuses counting and destroying by hand, which would upset the counts that the rewriter keeps.
#include "check/Expressions.h"
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

bool countsByHand(const FunctionDecl* function) {
  static constexpr std::array names = {"retain",
                                       "release",
                                       "autorelease",
                                       "storeStrong",
                                       "initWeak",
                                       "storeWeak",
                                       "loadWeakRetained",
                                       "copyWeak",
                                       "moveWeak",
                                       "destroyWeak",
                                       "autoreleasePoolPush",
                                       "autoreleasePoolPop",
                                       "autoreleaseReturnValue",
                                       "retainAutoreleasedReturnValue",
                                       "retainBlock",
                                       "adopt"};
  return function && function->getIdentifier() && isInRuntimeNamespace(function) &&
         llvm::is_contained(names, function->getName());
}

StringRef adviceInsteadOf(StringRef function) {
  if (function.starts_with("autoreleasePool"))
    return "write '@autoreleasepool { ... }'";
  if (function.contains("Weak"))
    return "declare the slot '__weak', and read or assign it";
  if (function == "release")
    return "assign nullptr to let go of an object early";
  if (function.starts_with("autorelease"))
    return "use the pointer as it is, or store it in an '__autoreleasing' variable";
  return "store the pointer in a strong slot to keep the object alive";
}

class ManualCounting : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    const auto* named = dyn_cast<FunctionDecl>(use->getDecl());
    if (countsByHand(named))
      refuse(use->getSourceRange(), "'arc::" + named->getName() +
                                        "' counts by hand, which would upset the automatic "
                                        "counts; " +
                                        adviceInsteadOf(named->getName()));
    return true;
  }

  bool VisitCXXDeleteExpr(CXXDeleteExpr* deletion) override {
    const Expr* operand = deletion->getArgument();
    if (beforePlainBase(operand))
      refuseDestruction(deletion->getSourceRange(), "'delete'");
    if (!isManagedPointer(operand->getType()))
      return true;
    Finding& finding = refuseDestruction(deletion->getSourceRange(), "'delete'");
    const Expr* slot = operand->IgnoreImpCasts();
    if (isa<DeclRefExpr, MemberExpr>(slot) && !slot->getType().isConstQualified())
      finding
          .fix(FixItHint::CreateRemoval(
              CharSourceRange::getCharRange(deletion->getBeginLoc(), slot->getBeginLoc())))
          .fix(findings().insertionAfter(slot->getEndLoc(), " = nullptr"));
    return true;
  }

  bool VisitMemberExpr(MemberExpr* member) override {
    const auto* destructor = dyn_cast<CXXDestructorDecl>(member->getMemberDecl());
    if (destructor && isManagedClass(destructor->getParent()) &&
        !isForeignStruct(destructor->getParent()))
      refuseDestruction(member->getSourceRange(), "a destructor call");
    return true;
  }

  bool VisitCallExpr(CallExpr* call) override {
    if (isStandard(call->getDirectCallee(), {"destroy_at"}) &&
        isManagedPointer(call->getArg(0)->getType()))
      refuseDestruction(call->getSourceRange(), "'std::destroy_at'");
    checkUniqueOwner(call);
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* construction) override {
    checkUniqueOwner(construction);
    return true;
  }

private:
  /// An owner of a plain base class never sees the managed one, so no other rule objects to it.
  void checkUniqueOwner(const Expr* expression) {
    if (ownedThroughPlainBase(expression))
      refuseDestruction(expression->getSourceRange(), "'std::unique_ptr'");
  }

  Finding& refuseDestruction(SourceRange where, StringRef means) {
    return refuse(where, means + " would destroy a managed object that other slots may still "
                                 "hold; assign nullptr, and the last release destroys it");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForManualCounting(const Model& model, Findings& findings) {
  return std::make_unique<ManualCounting>(model, findings);
}

} // namespace arc_rewrite
