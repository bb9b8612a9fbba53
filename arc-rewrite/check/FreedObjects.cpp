// A C library makes and frees its objects with no constructor or destructor. Refuses fields that
// nothing would start or release, and variables that would release an object after it is freed.
#include "check/Expressions.h"
#include "check/ForeignRule.h"
#include "check/Rules.h"
#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class FreedObjects : public CodeRule {
public:
  using CodeRule::CodeRule;

  /// Another file could have the finaliser of a struct that a header defines.
  bool VisitFieldDecl(FieldDecl* field) override {
    const auto* record = cast<CXXRecordDecl>(field->getParent());
    if (isForeignStruct(record) && foreignRootOf(firstMemberOf(record)) &&
        field->getFieldIndex() > 0 && holdsObjects(field) &&
        unit().sources.isInMainFile(field->getLocation()))
      slots_.push_back(field);
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->getOpcode() == BO_Assign && isNull(unit().context, operation->getRHS()) &&
        mayBeInFinaliser())
      endFieldsAround(operation->getLHS());
    return true;
  }

  bool VisitMemberExpr(MemberExpr* member) override {
    if (const auto* destructor = dyn_cast<CXXDestructorDecl>(member->getMemberDecl())) {
      ended_.insert(destructor->getParent()->getCanonicalDecl());
      if (!member->isArrow())
        endFieldsAround(member->getBase());
    }
    return true;
  }

  /// A template that is given the struct, as `arc::python::dealloc<T>` is, may destroy it.
  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    for (const TemplateArgumentLoc& argument : use->template_arguments())
      if (argument.getArgument().getKind() == TemplateArgument::Type)
        if (const auto* record = argument.getArgument().getAsType()->getAsCXXRecordDecl())
          ended_.insert(record->getCanonicalDecl());
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    const auto convention =
        isForeignPointer(cast->getType()) ? conventionOf(beneathCasts(unit(), cast)) : std::nullopt;
    if (convention && convention->effect == ForeignConvention::Effect::Uninitialised &&
        holdsCountedSlot(unit(), cast->getType()->getPointeeType(), Ownership::Strong))
      refuse(cast->getSourceRange(), "this leaves the struct's slots uninitialised, and a store "
                                     "would release what it found there; use an allocator that "
                                     "clears memory, such as a Python type's 'tp_alloc'");
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (!isa<ParmVarDecl>(variable) && variable->hasLocalStorage() &&
        isForeignPointer(variable->getType()) && ownershipOf(unit(), variable) == Ownership::Strong)
      holders_[originalOf(variable)].push_back(variable);
    return true;
  }

  bool VisitCallExpr(CallExpr* expression) override {
    if (const std::optional<Call> call = Call::of(expression))
      for (const Call::Argument& argument : call->arguments)
        if (argument.role == Role::Frees)
          checkFreed(argument.value);
    return true;
  }

private:
  void finish() override {
    for (const FieldDecl* field : slots_)
      if (!ended_.contains(field->getCanonicalDecl()) &&
          !ended_.contains(field->getParent()->getCanonicalDecl()))
        refuse(field->getLocation(), "the library frees this struct with no destructor, so " +
                                         quoted(field) +
                                         " would leak; clear it in the finaliser, or call the "
                                         "destructor there");
  }

  /// A function that gives an object makes one or works on one, as Python's `tp_new` does.
  [[nodiscard]] bool mayBeInFinaliser() const {
    const auto* named = dyn_cast_or_null<FunctionDecl>(function());
    return !named || !isForeignPointer(named->getReturnType());
  }

  [[nodiscard]] bool holdsObjects(const FieldDecl* field) const {
    const QualType type = field->getType();
    const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    return holdsCountedSlot(unit(), type, ownershipOf(unit(), field)) ||
           (isStandard(record) && type.isDestructedType() && involvesManagedPointer(type));
  }

  /// The field that this is, and those that it is an element or a member of.
  void endFieldsAround(const Expr* part) {
    part = part->IgnoreParenImpCasts();
    if (const auto* element = dyn_cast<ArraySubscriptExpr>(part)) {
      endFieldsAround(element->getBase());
    } else if (const auto* member = dyn_cast<MemberExpr>(part)) {
      ended_.insert(member->getMemberDecl()->getCanonicalDecl());
      if (!member->isArrow())
        endFieldsAround(member->getBase());
    }
  }

  /// The variable that this one is a copy of, under any number of casts and copies.
  [[nodiscard]] const VarDecl* originalOf(const VarDecl* variable) const {
    const Expr* value = isa<ParmVarDecl>(variable) ? nullptr : variable->getInit();
    const VarDecl* earlier = value ? variableOf(beneathCasts(unit(), value)) : nullptr;
    return earlier && earlier->hasLocalStorage() && earlier != variable ? originalOf(earlier)
                                                                        : variable;
  }

  void checkFreed(const Expr* object) {
    const VarDecl* freed = variableOf(beneathCasts(unit(), object));
    if (!freed)
      return;
    for (const VarDecl* holder : holders_.lookup(originalOf(freed)))
      refuse(holder->getLocation(), quoted(holder) + " would be released after its object has been "
                                                     "freed; make it '__unsafe_unretained'")
          .fix(FixItHint::CreateInsertion(holder->getBeginLoc(), "__unsafe_unretained "))
          .note(object->getSourceRange(), "it is freed here");
  }

  std::vector<const FieldDecl*> slots_;
  /// Fields that are set to nil somewhere, and structs that are destroyed.
  llvm::DenseSet<const Decl*> ended_;
  /// The strong locals, by their original.
  llvm::DenseMap<const VarDecl*, SmallVector<const VarDecl*, 1>> holders_;
};

} // namespace

std::unique_ptr<Rule> ruleForFreedObjects(const Model& model, Findings& findings) {
  return std::make_unique<FreedObjects>(model, findings);
}

} // namespace arc_rewrite
