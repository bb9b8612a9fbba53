#include "optimise/References.h"

#include "model/Managed.h"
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
  Finder(const PlanIndex& index, Found& found) : index_(index), found_(found) {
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
      harmless_.insert(call->getCallee()->IgnoreParenImpCasts());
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
  /// Reading an xvalue is a move, which leaves nil.
  bool VisitImplicitCastExpr(ImplicitCastExpr* read) override {
    const Expr* slot = read->getSubExpr()->IgnoreParens();
    if (read->getCastKind() == CK_LValueToRValue && slot->isLValue() && isa<MemberExpr>(slot))
      harmless_.insert(slot);
    return true;
  }
  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    return harmless_.erase(use) || noteOtherUse(use->getDecl());
  }
  bool VisitMemberExpr(MemberExpr* use) override {
    return harmless_.erase(use) || noteOtherUse(use->getMemberDecl());
  }
  bool VisitOffsetOfExpr(OffsetOfExpr* offset) override {
    for (unsigned index = 0; index < offset->getNumComponents(); ++index)
      if (const OffsetOfNode& step = offset->getComponent(index);
          step.getKind() == OffsetOfNode::Field)
        noteOtherUse(step.getField());
    return true;
  }
  bool VisitVarDecl(VarDecl* variable) override {
    const auto* cleanup = variable->getAttr<CleanupAttr>();
    return !cleanup || noteOtherUse(cleanup->getFunctionDecl());
  }

  bool VisitClassTemplateSpecializationDecl(ClassTemplateSpecializationDecl* instance) override {
    return noteLambdasIn(instance, &instance->getTemplateArgs());
  }
  /// The call operators of a class's bases may be overloads, which their signatures rank.
  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition() && !isLibrary(index_.unit(), record))
      for (const CXXBaseSpecifier& base : record->bases())
        noteLambda(base.getType()->getAsCXXRecordDecl());
    return true;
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
      noteLambda(member ? member->getMostRecentCXXRecordDecl() : type->getAsCXXRecordDecl());
    }
    return true;
  }

  void noteLambda(const CXXRecordDecl* record) {
    if (record && record->isLambda())
      noteOtherUse(record->getLambdaCallOperator());
  }

  Uses* usesOf(const Decl* declared) {
    const auto* function = dyn_cast_or_null<FunctionDecl>(declared);
    const FunctionDecl* definition = function ? function->getDefinition() : nullptr;
    return definition && index_.bodyOf(definition) ? &found_.functions[definition] : nullptr;
  }

  bool noteOtherUse(const Decl* declared) {
    if (Uses* uses = usesOf(declared))
      uses->hasOthers = true;
    if (isa_and_nonnull<FieldDecl>(declared))
      found_.changeableFields.insert(declared);
    return true;
  }

  const PlanIndex& index_;
  Found& found_;
  /// Callees, and fields that are only read. A use is met after the expression around it, and
  /// may be met again in another instantiation.
  llvm::DenseSet<const Expr*> harmless_;
  llvm::DenseSet<const Decl*> seen_;
};

const References::Found& References::found() {
  if (!found_)
    Finder(index_, found_.emplace()).run();
  return *found_;
}

std::optional<ArrayRef<const Expr*>> References::onlyCallsOf(const FunctionDecl* function) {
  const auto uses = found().functions.find(function);
  if (uses == found().functions.end() || uses->second.hasOthers || function->hasAttr<UsedAttr>() ||
      function->hasAttr<AsmLabelAttr>())
    return std::nullopt;
  return uses->second.calls;
}

/// A native class cannot be taken apart by a structured binding, or destroyed and made again.
bool References::isOnlyRead(const FieldDecl* field) {
  const auto* record = dyn_cast<CXXRecordDecl>(field->getParent());
  return record && isNativeClass(record) && record->isInAnonymousNamespace() &&
         !found().changeableFields.contains(field);
}

} // namespace arc_rewrite
