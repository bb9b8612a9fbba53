// The output has no call for any of these: they follow from the types that it gives to slots.
#include "explain/Explainers.h"
#include "explain/Wording.h"
#include "model/DialectVisitor.h"
#include "model/HeldSlots.h"
#include "model/Keeping.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = Remark::Kind;

bool removesElements(const FunctionDecl* method) {
  return isStandard(method, {"clear", "erase", "erase_after", "pop", "pop_back", "pop_front",
                             "remove", "remove_if", "unique", "reset", "resize", "assign"});
}

class OwnerExplainer : public DialectVisitor {
public:
  explicit OwnerExplainer(Drafts& drafts) : DialectVisitor(drafts.unit()), drafts_(drafts) {}

  /// With no destructor of its own, a class has only its closing brace to show this at.
  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition() && !record->hasUserDeclaredDestructor() &&
        !record->isAnonymousStructOrUnion()) {
      const CXXRecordDecl* written = record->getTemplateInstantiationPattern();
      addFields(record, (written ? written : record)->getBraceRange().getEnd());
    }
    return true;
  }

  bool VisitCXXDestructorDecl(CXXDestructorDecl* destructor) override {
    if (destructor->doesThisDeclarationHaveABody() || destructor->isExplicitlyDefaulted())
      addFields(destructor->getParent(), destructor->getEndLoc());
    return true;
  }

  bool VisitCXXMemberCallExpr(CXXMemberCallExpr* call) override {
    const Expr* container = call->getImplicitObjectArgument();
    if (insertsElement(call->getDirectCallee()) && copiesSlots(call))
      add(call, call->getObjectType(), Kind::Retain, Kind::WeakStore, [&] {
        return asCode(unit(), container) + " copies the slots that " +
               asCode(call->getDirectCallee()) + " adds";
      });
    if (removesElements(call->getDirectCallee()))
      add(call, call->getObjectType(), Kind::Release, Kind::WeakEnd, [&] {
        return asCode(unit(), container) + " lets go of what " + asCode(call->getDirectCallee()) +
               " removes";
      });
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* copy) override {
    if (copiesMembers(copy))
      add(copy->getArg(0), copy->getType(), Kind::Retain, Kind::WeakStore,
          [&] { return asCode(unit(), copy->getArg(0)) + " is copied, with the slots in it"; });
    return true;
  }

  bool VisitCXXOperatorCallExpr(CXXOperatorCallExpr* call) override {
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(call->getDirectCallee());
    if (call->getOperator() == OO_Equal && method && !isUsersOwn(method))
      add(call, call->getArg(0)->getType(), Kind::Store, Kind::WeakStore, [&] {
        return asCode(unit(), call->getArg(0)) + " is assigned to, and lets go of what it held";
      });
    return true;
  }

  bool VisitMaterializeTemporaryExpr(MaterializeTemporaryExpr* temporary) override {
    if (temporary->getStorageDuration() == SD_FullExpression)
      addTemporary(temporary->getSubExpr());
    return true;
  }

  /// Clang materialises no temporary for a value that is discarded.
  bool VisitCompoundStmt(CompoundStmt* block) override {
    if (!isa_and_nonnull<StmtExpr>(drafts_.outline().parentOf(block)))
      for (const Stmt* statement : block->body())
        if (const auto* discarded = dyn_cast<Expr>(statement))
          addTemporary(discarded);
    return true;
  }

  bool VisitCXXForRangeStmt(CXXForRangeStmt* loop) override {
    const auto whole = unit().tokens.rangeOf(loop->getSourceRange());
    if (!whole || inPattern())
      return true;
    addTemporary(loop->getRangeInit(), whole);
    const VarDecl* variable = loop->getLoopVariable();
    const auto* copy = dyn_cast<CXXConstructExpr>(variable->getInit()->IgnoreImplicit());
    if (copy && copiesMembers(copy))
      add(loop->getRangeInit(), copy->getType(), Kind::Retain, Kind::WeakStore, [&] {
        return "each element is copied to " + asCode(variable) + ", with the slots in it";
      });
    return true;
  }

private:
  [[nodiscard]] bool copiesMembers(const CXXConstructExpr* copy) const {
    return copy->getConstructor()->isCopyConstructor() && !copy->isElidable() &&
           !isUsersOwn(copy->getConstructor());
  }

  /// A struct or container, which ends with its full expression, or else with `loop`.
  void addTemporary(const Expr* value, std::optional<TokenRange> loop = {}) {
    value = value->IgnoreImplicit();
    const auto range = unit().tokens.rangeOf(value->getSourceRange());
    if (!range || inPattern() || !value->isPRValue() || !value->getType()->isRecordType())
      return;
    for (const Ownership ownership : countedOwnershipsIn(unit(), value->getType()))
      drafts_.add(
          {.kind = ownership == Ownership::Weak ? Kind::WeakEnd : Kind::Release,
           .status = Remark::Status::Implied,
           .subject = *range,
           .reason = temporaryEnds(describeValue(unit(), value, *range), loop.has_value()) +
                     describeContents(value->getType(), ownership),
           .moments = loop ? drafts_.exits().from(*loop) : drafts_.endOfTemporaries(*range)});
  }

  /// From a range or a struct. A pointer, and what is put in a temporary, has a remark of its own.
  [[nodiscard]] bool copiesSlots(const CallExpr* call) const {
    const auto hasSlots = [&](const Expr* each) {
      return !countedOwnershipsIn(unit(), each->getType()).empty();
    };
    const bool takesRange =
        call->getNumArgs() > 1 &&
        llvm::all_of(call->arguments(),
                     [&](const Expr* each) {
                       return !hasSlots(each) &&
                              (each->getType()->isRecordType() || each->getType()->isPointerType());
                     }) &&
        isStandard(call->getDirectCallee(), {"insert"});
    return takesRange || llvm::any_of(call->arguments(), [&](const Expr* each) {
             return each->IgnoreParenImpCasts()->isLValue() && !isManagedPointer(each->getType()) &&
                    hasSlots(each);
           });
  }

  /// Its body is explained where it is.
  [[nodiscard]] bool isUsersOwn(const CXXMethodDecl* method) const {
    return method->isUserProvided() && unit().inDialect(method->getLocation());
  }

  void add(const Expr* subject, QualType type, Kind ifStrong, Kind ifWeak,
           llvm::function_ref<std::string()> reason) {
    const auto range = unit().tokens.rangeOf(subject->getSourceRange());
    if (!range || inPattern())
      return;
    for (const Ownership ownership : countedOwnershipsIn(unit(), type))
      drafts_.add({.kind = ownership == Ownership::Weak ? ifWeak : ifStrong,
                   .status = Remark::Status::Implied,
                   .subject = *range,
                   .reason = reason()});
  }

  void addFields(const CXXRecordDecl* record, SourceLocation where) {
    const std::optional<TokenIndex> end = unit().tokens.indexOf(where);
    for (const FieldDecl* field : record->fields()) {
      const std::optional<TokenIndex> name = unit().tokens.indexOf(field->getLocation());
      if (!end || !name)
        continue;
      for (const Ownership ownership : countedOwnershipsIn(unit(), field))
        drafts_.add({.kind = ownership == Ownership::Weak ? Kind::WeakEnd : Kind::Release,
                     .status = Remark::Status::Implied,
                     .subject = {*name, *name},
                     .reason = describeSlot(unit(), field) + " ends with its " + asCode(record) +
                               describeContents(field->getType(), ownership),
                     .moments = {Moment::at(*end, Moment::Phase::Fields)}});
    }
  }

  Drafts& drafts_;
};

} // namespace

void explainOwners(Drafts& drafts) { OwnerExplainer(drafts).run(); }

} // namespace arc_rewrite
