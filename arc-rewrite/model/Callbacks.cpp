#include "model/Callbacks.h"

#include "model/ConventionTable.h"
#include "model/Conventions.h"
#include "model/DialectVisitor.h"
#include "model/Syntax.h"

using namespace clang;

namespace arc_rewrite {
namespace {

/// What an expression converts, or takes the address of.
const Expr* operandOfConversion(const Expr* value) {
  if (const auto* cast = dyn_cast<CastExpr>(value))
    return cast->getSubExpr();
  if (const auto* unary = dyn_cast<UnaryOperator>(value))
    return unary->getOpcode() == UO_AddrOf || unary->getOpcode() == UO_Plus ? unary->getSubExpr()
                                                                            : nullptr;
  const auto* call = dyn_cast<CXXMemberCallExpr>(value);
  return call && call->getRecordDecl() && call->getRecordDecl()->isLambda() &&
                 isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl())
             ? call->getImplicitObjectArgument()
             : nullptr;
}

const FunctionDecl* functionOf(const Expr* value) {
  if (const CXXRecordDecl* closure = value->getType()->getAsCXXRecordDecl())
    return closure->isLambda() ? closure->getLambdaCallOperator() : nullptr;
  return dyn_cast_or_null<FunctionDecl>(value->getReferencedDeclOfCallee());
}

class CallbackFinder : public DialectVisitor {
public:
  using DialectVisitor::DialectVisitor;

  std::vector<Callback> take() { return std::move(found_); }

  bool VisitVarDecl(VarDecl* variable) override {
    note(variable->getInit(), variable);
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    note(field->getInClassInitializer(), field);
    return true;
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer* initialiser) override {
    if (initialiser->isAnyMemberInitializer())
      note(initialiser->getInit(), initialiser->getAnyMember());
    return DialectVisitor::TraverseConstructorInitializer(initialiser);
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    if (const auto* named = dyn_cast_or_null<FunctionDecl>(function()))
      note(statement->getRetValue(), namesOfCallable(nullptr, named->getReturnType()));
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->getOpcode() == BO_Assign)
      note(operation->getRHS(), namesOfCallable(operation->getLHS()));
    return true;
  }

  bool VisitInitListExpr(InitListExpr* list) override {
    const CXXRecordDecl* record = list->getType().isNull() || list->isTransparent()
                                      ? nullptr
                                      : list->getType()->getAsCXXRecordDecl();
    ArrayRef<Expr*> values = list->inits();
    if (!record || !record->hasDefinition() || values.size() < record->getNumBases()) {
      for (const Expr* element : values)
        note(element, namesOfCallable(nullptr, list->getType()));
      return true;
    }
    values = values.drop_front(record->getNumBases());
    const FieldDecl* chosen = list->getInitializedFieldInUnion();
    for (const FieldDecl* field : record->fields())
      if (!values.empty() && !field->isUnnamedBitField() && (!chosen || field == chosen))
        note(values.consume_front(), field);
    return true;
  }

  /// A call goes by the names of its callee as a whole, which may hide those of its parts.
  bool VisitCallExpr(CallExpr* call) override {
    const Expr* callee = call->getCallee()->IgnoreParenImpCasts();
    while (const Expr* pointer = operandOf(callee, UO_Deref))
      callee = pointer->IgnoreParenImpCasts();
    if (isa<ConditionalOperator, ExplicitCastExpr, CallExpr>(callee))
      note(callee, namesOfCallable(callee));
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (const std::optional<Call> call = Call::of(expression))
      for (const Call::Argument& argument : call->arguments)
        note(argument.value, namesOfCallable(argument.parameter, argument.type));
    return true;
  }

private:
  using Names = SmallVector<const NamedDecl*, 2>;

  void note(const Expr* value, const ValueDecl* destination) {
    note(value, namesOfCallable(destination, destination->getType()));
  }

  void note(const Expr* value, Names destinations) {
    if (!value || inPattern() || value->getType().isNull() || !value->getType()->isPointerType() ||
        isa<ImplicitValueInitExpr, CXXDefaultArgExpr, CXXDefaultInitExpr>(value))
      return;
    for (value = value->IgnoreParens(); !isa<LambdaExpr>(value); value = value->IgnoreParens()) {
      if (const auto* choice = dyn_cast<ConditionalOperator>(value)) {
        note(choice->getTrueExpr(), destinations);
        note(choice->getFalseExpr(), destinations);
        return;
      }
      if (const auto* cast = dyn_cast<ExplicitCastExpr>(value))
        destinations.append(namesOfCallable(nullptr, cast->getTypeAsWritten()));
      const Expr* operand = operandOfConversion(value);
      if (!operand && value->IgnoreImplicit() == value)
        break;
      value = operand ? operand : value->IgnoreImplicit();
    }
    const FunctionDecl* named = functionOf(value);
    if (!foreignPointerIn(signatureOf(named ? named->getType() : value->getType())).isNull())
      found_.push_back({value, named, std::move(destinations), declaration()});
  }

  std::vector<Callback> found_;
};

} // namespace

std::vector<Callback> findCallbacks(const Unit& unit) {
  CallbackFinder finder(unit);
  finder.run();
  return finder.take();
}

} // namespace arc_rewrite
