#include "optimise/References.h"

#include "optimise/KnownLibrary.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {

class References::Finder : public DynamicRecursiveASTVisitor {
public:
  Finder(const PlanIndex& index, llvm::DenseMap<const FunctionDecl*, Uses>& uses)
      : index_(index), uses_(uses) {
    ShouldVisitTemplateInstantiations = true;
    ShouldVisitImplicitCode = true;
    ShouldWalkTypesOfTypeLocs = false;
  }

  void run() {
    const Unit& unit = index_.unit();
    for (Decl* declaration : unit.context.getTranslationUnitDecl()->noload_decls())
      // A block is reached through its expression.
      if (!isa<BlockDecl>(declaration))
        TraverseDecl(declaration);
    for (const Decl* instance : unit.instances)
      TraverseDecl(const_cast<Decl*>(instance));
  }

  /// A template as written never runs, and only an instantiation takes the library to user code.
  bool TraverseDecl(Decl* declaration) override {
    const auto* function = dyn_cast_or_null<FunctionDecl>(declaration);
    const bool isSkipped =
        function && (function->isTemplated() ||
                     (!function->isTemplateInstantiation() && !function->isDefaulted() &&
                      isLibrary(index_.unit(), function)));
    return isSkipped || !seen_.insert(declaration).second ||
           DynamicRecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool VisitCallExpr(CallExpr* call) override {
    if (Uses* uses = usesOf(call->getDirectCallee())) {
      uses->calls.push_back(call);
      callees_.insert(call->getCallee()->IgnoreParenImpCasts());
    }
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* construction) override {
    if (Uses* uses = usesOf(construction->getConstructor()))
      uses->calls.push_back(construction);
    return true;
  }

  bool VisitCXXInheritedCtorInitExpr(CXXInheritedCtorInitExpr* use) override {
    return noteOtherUse(use->getConstructor());
  }
  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    return callees_.contains(use) || noteOtherUse(use->getDecl());
  }
  bool VisitMemberExpr(MemberExpr* use) override {
    return callees_.contains(use) || noteOtherUse(use->getMemberDecl());
  }
  bool VisitVarDecl(VarDecl* variable) override {
    const auto* cleanup = variable->getAttr<CleanupAttr>();
    return !cleanup || noteOtherUse(cleanup->getFunctionDecl());
  }

  bool VisitClassTemplateSpecializationDecl(ClassTemplateSpecializationDecl* instance) override {
    return noteLambdasIn(instance, &instance->getTemplateArgs());
  }
  bool VisitFunctionDecl(FunctionDecl* function) override {
    return noteLambdasIn(function, function->getTemplateSpecializationArgs());
  }

private:
  /// A template of the user's that is given a lambda may take its signature apart.
  bool noteLambdasIn(const Decl* instance, const TemplateArgumentList* arguments) {
    if (!arguments || isLibrary(index_.unit(), instance))
      return true;
    for (const TemplateArgument& argument : arguments->asArray()) {
      if (argument.getKind() != TemplateArgument::Type)
        continue;
      const QualType type = argument.getAsType().getNonReferenceType();
      const auto* member = type->getAs<MemberPointerType>();
      const CXXRecordDecl* record =
          member ? member->getMostRecentCXXRecordDecl() : type->getAsCXXRecordDecl();
      if (record && record->isLambda())
        noteOtherUse(record->getLambdaCallOperator());
    }
    return true;
  }

  Uses* usesOf(const Decl* declared) {
    const auto* function = dyn_cast_or_null<FunctionDecl>(declared);
    const FunctionDecl* definition = function ? function->getDefinition() : nullptr;
    return definition && index_.bodyOf(definition) ? &uses_[definition] : nullptr;
  }

  bool noteOtherUse(const Decl* declared) {
    if (Uses* uses = usesOf(declared))
      uses->hasOthers = true;
    return true;
  }

  const PlanIndex& index_;
  llvm::DenseMap<const FunctionDecl*, Uses>& uses_;
  llvm::DenseSet<const Expr*> callees_;
  llvm::DenseSet<const Decl*> seen_;
};

std::optional<ArrayRef<const Expr*>> References::onlyCallsOf(const FunctionDecl* function) {
  if (!uses_)
    Finder(index_, uses_.emplace()).run();
  const auto found = uses_->find(function);
  if (found == uses_->end() || found->second.hasOthers || function->hasAttr<UsedAttr>() ||
      function->hasAttr<AsmLabelAttr>())
    return std::nullopt;
  return found->second.calls;
}

} // namespace arc_rewrite
