// Refuses managed objects that `new` did not make on its own, since the last release frees an
// object. Those inside a library's types are the business of ForeignUses.cpp.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the allocation function is one whose memory the class's own `operator delete` frees.
bool allocatesOnItsOwn(const Unit& unit, const CXXNewExpr* made) {
  const FunctionDecl* allocator = made->getOperatorNew();
  if (!allocator || allocator->isReplaceableGlobalAllocationFunction())
    return true;
  const auto isBuffer = [](const ParmVarDecl* each) {
    return each->getType()->isVoidPointerType();
  };
  return isa<CXXMethodDecl>(allocator) &&
         (unit.files.roleOf(allocator->getLocation()) != FileRole::Runtime ||
          llvm::none_of(allocator->parameters(), isBuffer));
}

class ObjectStorage : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitVarDecl(VarDecl* variable) override {
    cover(variable->getInit());
    checkDeclared(variable, variable->getType(), roleOf(variable));
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    cover(field->getInClassInitializer());
    checkDeclared(field, field->getType(), "a field");
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl* named) override {
    if (!named->isDeleted() && !isa<CXXDeductionGuideDecl>(named))
      checkDeclared(named, named->getReturnType(), "a result");
    if (const auto* constructor = dyn_cast<CXXConstructorDecl>(named))
      for (const CXXCtorInitializer* initialiser : constructor->inits())
        cover(initialiser->getInit());
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    if (isa_and_nonnull<FunctionDecl>(function()))
      cover(statement->getRetValue());
    return true;
  }

  bool VisitLambdaExpr(LambdaExpr* lambda) override {
    for (const auto [capture, field] :
         llvm::zip(lambda->captures(), lambda->getLambdaClass()->fields()))
      if (isObject(field->getType()) && !lambda->isInitCapture(&capture))
        refuseObject(capture.getLocation(), field->getType(), "captured by copy");
    return true;
  }

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    cover(made->getInitializer());
    const QualType type = made->getAllocatedType();
    if (!isObject(type))
      return true;
    if (made->isArray())
      refuseObject(made->getSourceRange(), type, "an array element");
    else if (!allocatesOnItsOwn(unit(), made))
      refuse(made->getSourceRange(),
             "the last release frees a " + quoted(type) +
                 " with its class's 'operator delete', so it cannot live in other memory; write a "
                 "plain 'new', or give the class its own 'operator new' and 'operator delete'");
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (const std::optional<Call> call = Call::of(expression))
      coverArguments(*call);
    if (const auto* list = dyn_cast<InitListExpr>(expression))
      llvm::for_each(list->inits(), [&](const Expr* element) { coverField(list, element); });
    if (makesTemporary(expression) && !covered_.contains(expression))
      refuseObject(expression->getSourceRange(), expression->getType(), "a temporary")
          .unlessLineIsRefused();
    return true;
  }

private:
  static StringRef roleOf(const VarDecl* variable) {
    if (isa<ParmVarDecl>(variable))
      return "a parameter";
    if (variable->isExceptionVariable())
      return "caught by value";
    return variable->hasLocalStorage() ? "a local variable" : "a static variable";
  }

  static bool isObject(QualType type) {
    if (type.isNull() || type->isDependentType())
      return false;
    const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    // C embeds one struct in another, and has static objects.
    return isManagedClass(record) && !isForeignStruct(record);
  }

  [[nodiscard]] bool makesTemporary(const Expr* expression) const {
    if (const auto* construction = dyn_cast<CXXConstructExpr>(expression))
      return construction->getConstructionKind() == CXXConstructionKind::Complete &&
             isObject(expression->getType());
    const auto* call = dyn_cast<CallExpr>(expression);
    return call && call->isPRValue() && isObject(call->getType()) &&
           !isDeclaredInDialect(call->getDirectCallee());
  }

  [[nodiscard]] bool isDeclaredInDialect(const Decl* declared) const {
    return declared && unit().inDialect(declared->getLocation());
  }

  /// An initialiser makes the object that a declaration names, and only that is reported.
  void cover(const Expr* initialiser) {
    while (initialiser && initialiser->isPRValue() && isObject(initialiser->getType())) {
      covered_.insert(initialiser);
      if (const auto* list = dyn_cast<InitListExpr>(initialiser))
        llvm::for_each(list->inits(), [&](const Expr* element) { cover(element); });
      const bool isWrapper = isa<CastExpr, ParenExpr, FullExpr, CXXBindTemporaryExpr>(initialiser);
      initialiser = isWrapper ? cast<Expr>(*initialiser->child_begin()) : nullptr;
    }
  }

  void coverField(const InitListExpr* list, const Expr* element) {
    if (!list->getType().isNull() && list->getType()->isRecordType())
      cover(element);
  }

  void coverArguments(const Call& call) {
    for (const Call::Argument& argument : call.arguments)
      if (isDeclaredInDialect(argument.parameter))
        cover(argument.value);
  }

  void checkDeclared(const DeclaratorDecl* declared, QualType type, StringRef role) {
    if (!isObject(type) || isOnlySignature(declared))
      return;
    Finding& finding = refuseObject(declared->getLocation(), type,
                                    type->isArrayType() ? "an array element" : role);
    if (isa<FieldDecl, ParmVarDecl>(declared) && declared->getIdentifier())
      finding.fix(FixItHint::CreateInsertion(declared->getLocation(), "*"));
  }

  /// A parameter of a function type, or of a function that nobody can call, is never an object.
  [[nodiscard]] bool isOnlySignature(const DeclaratorDecl* declared) const {
    const auto* owner = dyn_cast_or_null<FunctionDecl>(function());
    return isa<ParmVarDecl>(declared) &&
           (!function() || (owner && (owner->isDeleted() || isa<CXXDeductionGuideDecl>(owner))));
  }

  Finding& refuseObject(SourceRange where, QualType type, StringRef role) {
    return refuse(where, "an object of managed class " +
                             quoted(unit().context.getBaseElementType(type)) + " cannot be " +
                             role +
                             ", because its last release frees it; make it with 'new' and hold "
                             "a pointer");
  }

  llvm::DenseSet<const Expr*> covered_;
};

} // namespace

std::unique_ptr<Rule> ruleForObjectStorage(const Model& model, Findings& findings) {
  return std::make_unique<ObjectStorage>(model, findings);
}

} // namespace arc_rewrite
