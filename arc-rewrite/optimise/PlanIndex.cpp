#include "optimise/PlanIndex.h"

#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {

class PlanIndex::Finder : public DialectVisitor {
public:
  explicit Finder(PlanIndex& index) : DialectVisitor(index.unit()), index_(index) {}

  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (function->doesThisDeclarationHaveABody())
      noteParameters(function->parameters());
    return true;
  }

  bool VisitBlockDecl(BlockDecl* block) override {
    noteParameters(block->parameters());
    for (const BlockDecl::Capture& capture : block->captures())
      index_.captured_.insert(capture.getVariable()->getLocation());
    return true;
  }

  bool VisitBlockExpr(BlockExpr* literal) override {
    if (!inPattern())
      index_.blocks_.push_back(literal);
    return true;
  }

  bool VisitCallExpr(CallExpr* call) override {
    const FunctionDecl* callee = call->getDirectCallee();
    index_.inspectsCounts_ |= onlyInspectsPointer(callee) && callee->getName() == "retainCount";
    return true;
  }

  bool VisitLambdaExpr(LambdaExpr* lambda) override {
    for (const LambdaCapture& capture : lambda->captures())
      if (capture.capturesVariable())
        index_.captured_.insert(capture.getCapturedVar()->getLocation());
    return true;
  }

  bool VisitParmVarDecl(ParmVarDecl* parameter) override {
    index_.defaults_.insert(parameter->getInit());
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    index_.defaults_.insert(field->getInClassInitializer());
    return true;
  }

  bool VisitStmt(Stmt* statement) override {
    Body* body = currentBody();
    if (!body)
      return true;
    body->hasLabels |= isa<LabelStmt>(statement);
    body->hasInnerSymbols |= isa<LambdaExpr, BlockExpr>(statement);
    for (const Stmt* child : statement->children())
      if (const auto* declaration = dyn_cast_or_null<DeclStmt>(child))
        noteLocals(declaration, statement, *body);
    return true;
  }

  bool VisitNamedDecl(NamedDecl* declared) override {
    Body* body = declared == function() || isa<ParmVarDecl>(declared) ? nullptr : currentBody();
    if (!body)
      return true;
    if (const auto name = unit().tokens.indexOf(declared->getLocation()))
      body->names[declared->getIdentifier()].push_back(*name);
    const auto* variable = dyn_cast<VarDecl>(declared);
    body->hasInnerSymbols |= variable ? variable->isStaticLocal() : isa<TagDecl>(declared);
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    const Expr* value = statement->getRetValue();
    if (Body* body = currentBody(); body && value && isManagedPointer(value->getType()))
      body->results.insert(value);
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    Body* body = operation->isAssignmentOp() ? currentBody() : nullptr;
    if (const VarDecl* variable = variableOf(operation); body && body->locals.contains(variable))
      body->locals[variable].assignments.push_back(operation);
    return true;
  }

private:
  Body* currentBody() {
    const auto* named = dyn_cast_or_null<FunctionDecl>(function());
    if (!function() || inPattern() || (named && !named->doesThisDeclarationHaveABody()))
      return nullptr;
    Body& body = index_.bodies_[function()];
    body.isInstantiated = inInstantiation();

    return &body;
  }

  void noteParameters(ArrayRef<ParmVarDecl*> parameters) {
    Body* body = currentBody();
    for (const ParmVarDecl* parameter : parameters)
      if (body && isManagedPointer(parameter->getType()))
        body->locals[parameter] = {.variable = parameter, .scope = function()->getBody()};
  }

  static void noteLocals(const DeclStmt* declaration, const Stmt* scope, Body& body) {
    for (const Decl* declared : declaration->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declared);
          variable && variable->hasLocalStorage() && isManagedPointer(variable->getType()))
        body.locals[variable] = {variable, declaration, scope};
  }

  PlanIndex& index_;
};

PlanIndex::PlanIndex(Plan& plan) : plan_(plan) {
  for (const Flow& flow : plan.flows.all) {
    flowByValue_[flow.expression] = &flow;
    if (const VarDecl* variable = variableOf(flow.expression))
      uses_[variable].push_back(&flow);
  }
  for (Operation& operation : plan.operations) {
    auto* transfer = std::get_if<Transfer>(&operation.action);
    if (auto* variable = std::get_if<LoopVariable>(&operation.action)) {
      loopVariables_[variable->body] = variable;
    } else if (!transfer) {
      operations_.emplace(operation.range, &operation);
    } else if (!transfer->flows.empty() && !transfer->flows.front()->inPattern) {
      transfers_.push_back(transfer);
      for (const Flow* flow : transfer->flows)
        transferByValue_[flow->expression] = transfer;
    }
  }
  Finder(*this).run();
}

Transfer* PlanIndex::transferOf(const Expr* value) const {
  return transferByValue_.lookup(value->IgnoreParenImpCasts());
}

const Flow* PlanIndex::flowOf(const Expr* value) const {
  return flowByValue_.lookup(value->IgnoreParenImpCasts());
}

ArrayRef<const Flow*> PlanIndex::usesOf(const VarDecl* variable) const {
  const auto found = uses_.find(variable);
  return found == uses_.end() ? ArrayRef<const Flow*>() : found->second;
}

const Body* PlanIndex::bodyOf(const Decl* function) const {
  const auto* const found = bodies_.find(function);
  return found == bodies_.end() ? nullptr : &found->second;
}

LoopVariable& PlanIndex::loopVariableOf(const CXXForRangeStmt* loop) const {
  return *loopVariables_.at(*statementTokens(unit().tokens, loop->getBody()));
}

void PlanIndex::keepPlain(const VarDecl* variable, const char* because) {
  if (const auto specifiers =
          findSpecifiers(unit().tokens, variable->getTypeSourceInfo()->getTypeLoc()))
    remove<RewriteType>(specifiers->name, because);
  // Where a container was to copy the slot, it now needs one to be made.
  for (const Flow* use : usesOf(variable))
    if (Transfer* transfer = transferOf(use->expression);
        transfer && use->demand.role == Demand::Role::Copied)
      transfer->revise(Source::Plain, Use::HeldArgument, because);
}

void borrow(Transfer& transfer, const char* because) {
  Use use = transfer.use == Use::Receiver ? Use::Operand : transfer.use;
  if (use > Use::Operand)
    use = Use::Value;
  transfer.revise(transfer.source == Source::Unpooled ? Source::Plain : transfer.source, use,
                  because);
}

const FieldDecl* fieldReturnedBy(const FunctionDecl* function) {
  const auto* body = function ? dyn_cast_or_null<CompoundStmt>(function->getBody()) : nullptr;
  const auto* exit = body && body->size() == 1 ? dyn_cast<ReturnStmt>(body->body_front()) : nullptr;
  const Expr* value = exit ? exit->getRetValue() : nullptr;
  const auto* member = value ? dyn_cast<MemberExpr>(value->IgnoreParenImpCasts()) : nullptr;
  return member && isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts())
             ? dyn_cast<FieldDecl>(member->getMemberDecl())
             : nullptr;
}

bool isNil(const Expr* value) {
  value = value->IgnoreParenImpCasts();
  return isa<IntegerLiteral, GNUNullExpr>(value) ||
         (value->getType()->isNullPtrType() && isa<CXXNullPtrLiteralExpr, DeclRefExpr>(value));
}

bool isWholeExpression(const Flow& flow) {
  return flow.fullExpression->IgnoreParenImpCasts() == flow.expression;
}

const Type* spellingOf(const Unit& unit, QualType type) {
  const auto isSeenThrough = [&] {
    const auto* alias = dyn_cast<TypedefType>(type);
    return alias ? llvm::is_contained({FileRole::Dialect, FileRole::Runtime},
                                      unit.files.roleOf(alias->getDecl()->getLocation()))
                 : isa<ParenType, AttributedType, MacroQualifiedType, UsingType>(type);
  };
  while (isSeenThrough())
    type = type->getLocallyUnqualifiedSingleStepDesugaredType();
  return type.getTypePtr();
}

const FunctionDecl* soleDefinitionOf(const FunctionDecl* function) {
  const FunctionDecl* definition = function->getDefinition();
  return definition && !definition->isWeak() && !definition->isMultiVersion() ? definition
                                                                              : nullptr;
}

const FunctionDecl* definitionCalledBy(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  const FunctionDecl* callee = call ? call->callee : nullptr;
  if (const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee); method && method->isVirtual()) {
    const auto* member =
        dyn_cast<MemberExpr>(cast<CallExpr>(expression)->getCallee()->IgnoreParens());
    if (!member || !member->hasQualifier())
      callee = call->receiver ? method->getDevirtualizedMethod(call->receiver, false) : nullptr;
  }
  return callee ? soleDefinitionOf(callee) : nullptr;
}

const char* reasonForAll(const Transfer& transfer,
                         llvm::function_ref<const char*(const Flow&)> why) {
  const auto hasReason = [&](const Flow* flow) { return why(*flow) != nullptr; };
  return llvm::all_of(llvm::drop_begin(transfer.flows), hasReason) ? why(*transfer.flows.front())
                                                                   : nullptr;
}

bool contains(const Stmt* statement, llvm::function_ref<bool(const Stmt*)> matches) {
  return statement && (matches(statement) ||
                       llvm::any_of(statement->children(),
                                    [&](const Stmt* part) { return contains(part, matches); }));
}

} // namespace arc_rewrite
