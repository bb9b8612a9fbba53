// A value travels as itself, or in a carrier: a library's object that refers to it, such as the
// tuple of `std::forward_as_tuple`. Whatever a function returns that could be either is taken to
// be, so no body needs to know its callers.
#include "model/Destinations.h"

#include "model/Library.h"
#include "model/Syntax.h"

#include <clang/AST/ASTContext.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isCarrier(const Unit& unit, QualType type, const Type* value, unsigned depth = 0) {
  constexpr unsigned maxReferences = 3; // A class may refer to itself.
  const CXXRecordDecl* record = type.getNonReferenceType()->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || record->isLambda() || depth > maxReferences ||
      unit.inDialect(record->getLocation()))
    return false;
  const auto carries = [&](const auto& part) {
    const QualType held = part.getType();
    return (held->isReferenceType() && valueTypeOf(held) == value) ||
           isCarrier(unit, held, value, depth + (held->isReferenceType() ? 1 : 0));
  };
  return llvm::any_of(record->bases(), carries) ||
         llvm::any_of(llvm::make_pointee_range(record->fields()), carries);
}

bool isCopyOrMoveAssignment(const FunctionDecl* function) {
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  return method && (method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator());
}

} // namespace

const Type* valueTypeOf(QualType type) {
  type = type.getNonReferenceType();
  return (type->isFunctionPointerType() ? type->getPointeeType() : type)
      ->getCanonicalTypeUnqualified()
      .getTypePtr();
}

class LibraryPaths::Scan {
public:
  Scan(const Unit& unit, const Type* value, Copies copies)
      : unit_(unit), value_(value), copies_(copies) {}

  Leg run(Entry entry) {
    const FunctionDecl* function = entry.first->getDefinition();
    const auto* constructor = dyn_cast<CXXConstructorDecl>(entry.first);
    if (constructor && constructor->isTrivial())
      return {};
    if (!function || !function->getBody())
      return {Detours{.isUnknown = true}};
    if (entry.second)
      names_.insert(function->getParamDecl(entry.second->getFunctionScopeIndex()));
    followsThis_ = !entry.second;
    if (constructor)
      for (const CXXCtorInitializer* initialiser : cast<CXXConstructorDecl>(function)->inits())
        if (const FieldDecl* field = initialiser->getAnyMember(); gives(initialiser->getInit()))
          require(refers(field ? field->getType() : initialiser->getInit()->getType()));
    mayReturn_ = mayBe(function->getReturnType());
    gives(function->getBody());
    return std::move(leg_);
  }

private:
  [[nodiscard]] bool isValue(QualType type) const { return valueTypeOf(type) == value_; }
  [[nodiscard]] bool mayBe(QualType type) const {
    return isValue(type) || isCarrier(unit_, type, value_);
  }
  [[nodiscard]] bool refers(QualType type) const {
    return isValue(type) ? type->isReferenceType() : mayBe(type);
  }

  [[nodiscard]] bool isIgnoredCopy(const Expr* expression) const {
    return copies_ == Copies::Ignored && expression->isPRValue() && isValue(expression->getType());
  }

  void require(bool isUnderstood) { leg_.isUnknown |= !isUnderstood; }

  /// Notes what the code does with the value, and tells whether it gives the value or a carrier.
  bool gives(const Stmt* code) {
    if (!code || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(code))
      return false;
    if (const auto* declarations = dyn_cast<DeclStmt>(code)) {
      for (const Decl* declared : declarations->decls())
        declare(dyn_cast<VarDecl>(declared));
      return false;
    }
    if (const auto* name = dyn_cast<DeclRefExpr>(code))
      return names_.contains(name->getDecl());
    if (isa<CXXThisExpr>(code))
      return followsThis_;
    if (const auto* lambda = dyn_cast<LambdaExpr>(code)) {
      enter(lambda);
      return false;
    }
    if (const auto* list = dyn_cast<InitListExpr>(code); list && !list->isTransparent())
      return givesAggregate(list, list->inits());
    if (const auto* list = dyn_cast<CXXParenListInitExpr>(code))
      return givesAggregate(list, list->getInitExprs());
    if (const auto* access = dyn_cast<BinaryOperator>(code); access && access->isPtrMemOp()) {
      leg_.isReferredTo |= gives(access->getLHS());
      require(!gives(access->getRHS()));
      return false;
    }
    const auto* expression = dyn_cast<Expr>(code);
    if (const std::optional<Call> call = expression ? Call::of(expression) : std::nullopt)
      return givesResult(expression, *call);
    bool isGiven = false;
    for (const Stmt* child : code->children())
      isGiven |= gives(child);
    require(!isGiven || !isa<ReturnStmt>(code) || mayReturn_);
    return isGiven && expression && passesOperandOn(expression) && !isIgnoredCopy(expression);
  }

  void declare(const VarDecl* variable) {
    if (!variable || !gives(variable->getInit()))
      return;
    require(variable->hasLocalStorage());
    names_.insert(variable);
    if (const auto* whole = dyn_cast<DecompositionDecl>(variable))
      for (const BindingDecl* part : whole->bindings())
        if (mayBe(part->getType()))
          names_.insert(part);
  }

  /// The body names what it captures as the function around it does.
  void enter(const LambdaExpr* lambda) {
    bool isCaptured = false;
    for (const auto [capture, value] : llvm::zip(lambda->captures(), lambda->capture_inits()))
      if (gives(value)) {
        isCaptured = true;
        leg_.isReferredTo |= copies_ == Copies::Ignored; // The closure may be kept.
        require(capture.getCaptureKind() == LCK_ByRef && !lambda->isInitCapture(&capture) &&
                !lambda->isGenericLambda());
      }
    if (!isCaptured || lambda->isGenericLambda())
      return;
    const bool outer = std::exchange(mayReturn_, false);
    gives(lambda->getBody());
    mayReturn_ = outer;
  }

  bool passesOperandOn(const Expr* expression) {
    if (const auto* member = dyn_cast<MemberExpr>(expression)) {
      leg_.isLookedInto |= isValue(member->getBase()->getType());
      return mayBe(member->getType());
    }
    leg_.isReferredTo |= operandOf(expression, UO_AddrOf) != nullptr;
    if (const auto* binary = dyn_cast<BinaryOperator>(expression)) {
      require(binary->isComparisonOp() || binary->isCommaOp());
      return binary->isCommaOp();
    }
    require(isa<ParenExpr, CastExpr, FullExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr,
                ConditionalOperator, InitListExpr, CXXRewrittenBinaryOperator>(expression));
    return true;
  }

  bool givesAggregate(const Expr* list, ArrayRef<Expr*> elements) {
    bool isGiven = false;
    for (const Expr* element : elements)
      if (gives(element)) {
        isGiven = true;
        require(element->isGLValue());
      }
    const CXXRecordDecl* record = list->getType()->getAsCXXRecordDecl();
    if (!isGiven || !record || !unit_.inDialect(record->getLocation()))
      return isGiven;
    leg_.isReferredTo = true;
    return false;
  }

  bool givesResult(const Expr* expression, const Call& call) {
    if (const auto* indirect = dyn_cast<CallExpr>(expression); indirect && !call.callee)
      require(!gives(indirect->getCallee()));
    bool isGiven = gives(call.receiver);
    if (isGiven && call.callee)
      passAsReceiver(call);
    for (const Call::Argument& argument : call.arguments)
      if (gives(argument.value)) {
        isGiven = true;
        pass(call.callee, argument.parameter);
      }
    const auto* construction = dyn_cast<CXXConstructExpr>(expression);
    leg_.isInherited |= isGiven && construction && construction->getConstructor() != call.callee;
    return isGiven && mayBe(expression->getType()) && !isIgnoredCopy(expression);
  }

  void passAsReceiver(const Call& call) {
    if (unit_.inDialect(call.callee->getLocation()))
      (call.callee->getOverloadedOperator() == OO_Call ? leg_.isCalled : leg_.isLookedInto) = true;
    else if (!isValue(call.receiver->IgnoreImpCasts()->getType()))
      leg_.onward.emplace_back(call.callee, nullptr);
    else
      require(false);
  }

  void pass(const FunctionDecl* callee, const ParmVarDecl* parameter) {
    if (!parameter || (isCopyOrMoveAssignment(callee) && mayBe(callee->getReturnType())))
      require(false);
    else if (!passesSlotOn(callee)) // Clang gives those no bodies.
      leg_.onward.emplace_back(callee, parameter);
    else if (!callee->getReturnType()->isReferenceType())
      leg_.isUnknown = leg_.isReferredTo = true;
  }

  const Unit& unit_;
  const Type* value_;
  Copies copies_;
  Leg leg_;
  /// The parameter and the locals that have the value or a carrier.
  llvm::SmallPtrSet<const Decl*, 4> names_;
  bool followsThis_ = false;
  bool mayReturn_ = false;
};

void Detours::add(const Detours& other) {
  isReferredTo |= other.isReferredTo;
  isCalled |= other.isCalled;
  isLookedInto |= other.isLookedInto;
  isUnknown |= other.isUnknown;
  isInherited |= other.isInherited;
}

bool Destinations::areAll(llvm::function_ref<bool(const ParmVarDecl*)> matches) const {
  return !isUnknown && !isCalled && !isReferredTo && !parameters.empty() &&
         llvm::all_of(parameters, matches);
}

const LibraryPaths::Leg& LibraryPaths::legFrom(Entry entry, const Type* value) const {
  const auto [known, isNew] = legs_.try_emplace({entry, value});
  if (isNew)
    known->second = Scan(unit_, value, copies_).run(entry);
  return known->second;
}

Destinations LibraryPaths::follow(const Call& call, const Call::Argument& argument,
                                  Stop stopsAt) const {
  const Type* value = valueTypeOf(argument.type);
  Destinations found;
  llvm::SmallSetVector<Entry, 16> entries;
  entries.insert({call.callee, argument.parameter});
  for (std::size_t next = 0; next < entries.size(); ++next) {
    const auto [function, parameter] = entries[next];
    if (parameter && (unit_.inDialect(function->getLocation()) || (stopsAt && stopsAt(function)))) {
      found.parameters.push_back(parameter);
      continue;
    }
    const Leg& leg = legFrom(entries[next], value);
    found.add(leg);
    entries.insert_range(leg.onward);
  }
  const QualType result = resultOf(call.callee);
  found.isReferredTo |= valueTypeOf(result) == value || isCarrier(unit_, result, value);
  return found;
}

} // namespace arc_rewrite
