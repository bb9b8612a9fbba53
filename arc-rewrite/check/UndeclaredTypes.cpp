// Refuses a type that is plainly a kind of a counted one but was not declared so, since its
// pointers would be left to leak in silence.
#include "check/ForeignRule.h"
#include "check/Rules.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class UndeclaredTypes : public CodeRule {
public:
  UndeclaredTypes(const Model& model, Findings& findings) : CodeRule(model, findings) {
    findCountingWrappers(unit().context.getTranslationUnitDecl());
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition() && !inPattern())
      check(record->getLocation(), record);
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (isa<CallExpr, ExplicitCastExpr>(expression) && expression->getType()->isPointerType())
      check(expression->getSourceRange(), expression->getType()->getPointeeCXXRecordDecl());
    return true;
  }

private:
  /// An opaque type gives itself away by an inline function that counts it, as for `g_autoptr`.
  void findCountingWrappers(const DeclContext* scope) {
    for (const Decl* declared : scope->noload_decls()) {
      if (const auto* linkage = dyn_cast<LinkageSpecDecl>(declared))
        findCountingWrappers(linkage);
      const auto* named = dyn_cast<FunctionDecl>(declared);
      if (named && named->doesThisDeclarationHaveABody() && named->getNumParams() == 1)
        anyPart(named->getBody(), [&](const Stmt* part) { return noteWrapper(named, part); });
    }
  }

  bool noteWrapper(const FunctionDecl* wrapper, const Stmt* part) {
    const ParmVarDecl* parameter = wrapper->getParamDecl(0);
    const CXXRecordDecl* type = parameter->getType()->getPointeeCXXRecordDecl();
    const auto* call = dyn_cast<CallExpr>(part);
    if (!type || !call || !call->getDirectCallee() || call->getNumArgs() != 1 ||
        variableOf(call->getArg(0)->IgnoreParenCasts()) != parameter)
      return false;
    const ConventionLine* line = model().libraries.conventions.lineNaming(call->getDirectCallee());
    const CXXRecordDecl* root = line && line->convention.countsByHand()
                                    ? line->root
                                    : rootCountedBy_.lookup(call->getDirectCallee());
    if (root)
      rootCountedBy_[wrapper] = rootOfOpaque_[type->getCanonicalDecl()] = root;
    return root != nullptr;
  }

  [[nodiscard]] const CXXRecordDecl* apparentRootOf(const CXXRecordDecl* record) const {
    for (; record; record = firstMemberOf(record)) {
      if (isForeignStruct(record))
        return foreignRootOf(record);
      if (const CXXRecordDecl* root = rootOfOpaque_.lookup(record->getCanonicalDecl()))
        return root;
    }
    return nullptr;
  }

  void check(SourceRange where, const CXXRecordDecl* record) {
    if (!record || !checked_.insert(record->getCanonicalDecl()).second || isManagedClass(record))
      return;
    if (const CXXRecordDecl* root = apparentRootOf(record))
      refuse(where, "'" + usualNameOf(record) + "' is a kind of '" + usualNameOf(root) +
                        "' that is not declared, so nothing would count its pointers; add: "
                        "ARC_COUNTED_AS(" +
                        usualNameOf(record) + ", " + usualNameOf(root) + ");");
  }

  llvm::DenseMap<const FunctionDecl*, const CXXRecordDecl*> rootCountedBy_;
  llvm::DenseMap<const CXXRecordDecl*, const CXXRecordDecl*> rootOfOpaque_;
  llvm::DenseSet<const CXXRecordDecl*> checked_;
};

} // namespace

std::unique_ptr<Rule> ruleForUndeclaredTypes(const Model& model, Findings& findings) {
  return std::make_unique<UndeclaredTypes>(model, findings);
}

} // namespace arc_rewrite
