#include "model/DialectVisitor.h"

#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isInstantiation(const Decl* declaration) {
  if (const auto* function = dyn_cast<FunctionDecl>(declaration))
    return function->isTemplateInstantiation();
  if (const auto* record = dyn_cast<CXXRecordDecl>(declaration))
    return isTemplateInstantiation(record->getTemplateSpecializationKind());
  if (const auto* variable = dyn_cast<VarDecl>(declaration))
    return isTemplateInstantiation(variable->getTemplateSpecializationKind());
  return false;
}

void traverseMembers(const Unit& unit, const DeclContext* scope,
                     ArrayRef<DialectVisitor*> visitors) {
  // None of the user's code is in the preamble.
  for (Decl* member : scope->noload_decls()) {
    if (isa<BlockDecl>(member) || !unit.inDialect(member->getLocation()))
      continue;
    if (isa<NamespaceDecl, LinkageSpecDecl>(member) && !annotationOn(member, Annotation::Verbatim))
      traverseMembers(unit, cast<DeclContext>(member), visitors);
    else
      for (DialectVisitor* visitor : visitors)
        visitor->TraverseDecl(member);
  }
}

} // namespace

DialectVisitor::DialectVisitor(const Unit& unit) : unit_(unit) {
  ShouldVisitTemplateInstantiations = true;
}

void DialectVisitor::runAll(const Unit& unit, ArrayRef<DialectVisitor*> visitors) {
  traverseMembers(unit, unit.context.getTranslationUnitDecl(), visitors);
  for (DialectVisitor* visitor : visitors)
    visitor->finish();
}

bool DialectVisitor::inPattern() const {
  return place_.declaration &&
         (place_.declaration->isTemplated() || place_.declaration->isTemplateParameter() ||
          (place_.function && place_.function->isTemplated()));
}

bool DialectVisitor::TraverseDecl(Decl* declaration) {
  if (!declaration || declaration->isInvalidDecl() ||
      !unit_.inDialect(declaration->getLocation()) ||
      annotationOn(declaration, Annotation::Verbatim))
    return true;
  const llvm::SaveAndRestore outer(place_);
  place_.declaration = declaration;
  if (!place_.enclosingTemplate && declaration->isTemplated())
    place_.enclosingTemplate = declaration;
  place_.instantiated |= isInstantiation(declaration);
  if (isa<FunctionDecl, BlockDecl>(declaration))
    place_.function = declaration;
  return DynamicRecursiveASTVisitor::TraverseDecl(declaration) &&
         traverseStrayInstantiations(declaration);
}

/// Instantiations hang from a template's first declaration, which may be in a file that we skip.
bool DialectVisitor::traverseStrayInstantiations(Decl* declaration) {
  const auto traverseThoseFrom = [&](auto* primary, const Decl* pattern) {
    return unit_.inDialect(primary->getCanonicalDecl()->getLocation()) ||
           llvm::all_of(primary->specializations(), [&](auto* each) {
             return each->getTemplateInstantiationPattern() != pattern || TraverseDecl(each);
           });
  };
  if (auto* partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(declaration))
    return traverseThoseFrom(partial->getSpecializedTemplate(), partial);
  if (auto* primary = dyn_cast<ClassTemplateDecl>(declaration))
    return traverseThoseFrom(primary, primary->getTemplatedDecl());
  if (auto* primary = dyn_cast<FunctionTemplateDecl>(declaration))
    return traverseThoseFrom(primary, primary->getTemplatedDecl());
  return true;
}

/// The annotations that the model adds have no text.
bool DialectVisitor::TraverseAttr(Attr* attribute) {
  return (isa_and_nonnull<AnnotateAttr>(attribute) && attribute->isImplicit()) ||
         DynamicRecursiveASTVisitor::TraverseAttr(attribute);
}

bool DialectVisitor::TraverseLambdaExpr(LambdaExpr* lambda) {
  if (!WalkUpFromLambdaExpr(lambda))
    return false;
  for (const LambdaCapture& capture : lambda->explicit_captures())
    if (lambda->isInitCapture(&capture) && !TraverseDecl(capture.getCapturedVar()))
      return false;
  if (FunctionTemplateDecl* generic = lambda->getDependentCallOperator())
    return TraverseDecl(generic);
  return TraverseDecl(lambda->getCallOperator());
}

bool DialectVisitor::TraverseInitListExpr(InitListExpr* list) {
  InitListExpr* semantic = list->isSemanticForm() ? list : list->getSemanticForm();
  return WalkUpFromInitListExpr(semantic) &&
         llvm::all_of(semantic->children(), [&](Stmt* child) { return TraverseStmt(child); });
}

/// The copy of each element has the location of the array, but no text of its own.
bool DialectVisitor::TraverseArrayInitLoopExpr(ArrayInitLoopExpr* copy) {
  return TraverseStmt(copy->getCommonExpr()->getSourceExpr());
}

bool DialectVisitor::TraverseCoreturnStmt(CoreturnStmt* statement) {
  Expr* operand = statement->getOperand();
  const bool passesOperand =
      operand && statement->getPromiseCall() && !operand->getType()->isVoidType();
  return WalkUpFromCoreturnStmt(statement) &&
         TraverseStmt(passesOperand ? statement->getPromiseCall() : operand);
}

bool DialectVisitor::TraverseCXXRewrittenBinaryOperator(CXXRewrittenBinaryOperator* comparison) {
  return WalkUpFromCXXRewrittenBinaryOperator(comparison) &&
         TraverseStmt(comparison->getSemanticForm());
}

bool DialectVisitor::TraverseDecltypeTypeLoc(DecltypeTypeLoc type, bool traverseQualifier) {
  return skipsUnevaluated_ ||
         DynamicRecursiveASTVisitor::TraverseDecltypeTypeLoc(type, traverseQualifier);
}

bool DialectVisitor::TraverseTypeOfExprTypeLoc(TypeOfExprTypeLoc type, bool traverseQualifier) {
  return skipsUnevaluated_ ||
         DynamicRecursiveASTVisitor::TraverseTypeOfExprTypeLoc(type, traverseQualifier);
}

bool DialectVisitor::TraverseUnaryExprOrTypeTraitExpr(UnaryExprOrTypeTraitExpr* query) {
  return skipsUnevaluated_ || DynamicRecursiveASTVisitor::TraverseUnaryExprOrTypeTraitExpr(query);
}

bool DialectVisitor::TraverseCXXNoexceptExpr(CXXNoexceptExpr* query) {
  return skipsUnevaluated_ || DynamicRecursiveASTVisitor::TraverseCXXNoexceptExpr(query);
}

bool DialectVisitor::TraverseRequiresExpr(RequiresExpr* query) {
  return skipsUnevaluated_ || DynamicRecursiveASTVisitor::TraverseRequiresExpr(query);
}

bool DialectVisitor::TraverseCXXTypeidExpr(CXXTypeidExpr* query) {
  return (skipsUnevaluated_ && !query->isPotentiallyEvaluated()) ||
         DynamicRecursiveASTVisitor::TraverseCXXTypeidExpr(query);
}

} // namespace arc_rewrite
