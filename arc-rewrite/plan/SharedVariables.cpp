// Plans the declarations of `__block` variables.
#include "model/Managed.h"
#include "plan/Planners.h"
#include "plan/Shelters.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether `T name(value)` could choose another constructor than `T name = value` did.
bool avoidsExplicitConstructor(const VarDecl* variable) {
  const CXXRecordDecl* record = variable->getType()->getAsCXXRecordDecl();
  const Expr* value = variable->getInit();
  if (!record || !value || variable->getInitStyle() != VarDecl::CInit)
    return false;
  const auto* construction = dyn_cast<CXXConstructExpr>(value->IgnoreImplicit());
  return !(construction && construction->isListInitialization()) &&
         value->IgnoreUnlessSpelledInSource()->getType()->getAsCXXRecordDecl() != record &&
         llvm::any_of(record->ctors(),
                      [](const CXXConstructorDecl* each) { return each->isExplicit(); });
}

/// The class or enumeration that the declaration of a variable defines, or null.
const TagDecl* typeDefinedBy(const VarDecl* variable) {
  for (TypeLoc type = variable->getTypeSourceInfo()->getTypeLoc(); type;
       type = type.getNextTypeLoc())
    if (const auto tag = type.getAs<TagTypeLoc>(); tag && tag.isDefinition())
      return tag.getDecl();
  return nullptr;
}

SharedVariable::Type typeOf(const VarDecl* variable) {
  if (typeDefinedBy(variable))
    return SharedVariable::Type::Defined;
  const DeducedType* deduced = variable->getTypeSourceInfo()->getType()->getContainedDeducedType();
  if (!deduced)
    return SharedVariable::Type::Written;
  return isa<AutoType>(deduced) ? SharedVariable::Type::Auto : SharedVariable::Type::Template;
}

class SharedPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitDeclStmt(DeclStmt* statement) override {
    const auto isVariable = [](const Decl* each) { return isa<VarDecl>(each); };
    if (llvm::count_if(statement->decls(), isVariable) > 1)
      withSiblings_.insert_range(statement->decls());
    return true;
  }

  bool VisitForStmt(ForStmt* loop) override {
    loopConditions_.insert(loop->getConditionVariable());
    return true;
  }

  bool VisitSwitchStmt(SwitchStmt* choice) override {
    const VarDecl* variable = choice->getConditionVariable();
    if (variable && isShared(variable) && variable->getType()->isRecordType())
      refuse(variable,
             "be a class in the condition of a 'switch'; declare it before the condition");
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (!variable->hasAttr<BlocksAttr>())
      return true;
    if (isShared(variable))
      planShared(variable);
    else if (changesKindInInstantiation(variable))
      refuse(variable, "be a reference or an array only through a template's argument; write the "
                       "'&' or '[]' in its declaration");
    return true;
  }

private:
  void refuse(const VarDecl* variable, const char* what) const {
    unit().reporter.refuse(variable->getLocation(), Twine("a '__block' variable cannot ") + what);
  }

  [[nodiscard]] bool changesKindInInstantiation(const VarDecl* variable) const {
    const TypeLoc written = skipDecoration(variable->getTypeSourceInfo()->getTypeLoc());
    return inInstantiation() && variables().isDependent(variable) && !written.getNextTypeLoc() &&
           (variable->getType()->isReferenceType() || variable->getType()->isArrayType());
  }

  void planShared(const VarDecl* variable) {
    const auto name = builder().locate(variable->getLocation());
    if (!name)
      return;
    auto& planned = builder().obtain<SharedVariable>(*name);
    if (!inInstantiation())
      readDeclaration(variable, name->first, planned);
    if (!inPattern())
      noteType(variable, planned);
    if (planned.isMadeInPlace || planned.place == SharedVariable::Place::Condition)
      keepFunctionName(builder(), variable->getInit());
    if (const char* fault = whyNotShareable(variable, planned))
      refuse(variable, fault);
  }

  void readDeclaration(const VarDecl* variable, TokenIndex name, SharedVariable& planned) const {
    const TypeLoc type = variable->getTypeSourceInfo()->getTypeLoc();
    const auto specifiers = findSpecifiers(tokens(), type);
    const auto typeEnd = builder().locate(skipDecoration(type).getEndLoc());
    if (!specifiers || !typeEnd)
      return;
    planned.name = variable->getName();
    planned.type = typeOf(variable);
    planned.specifiers = *specifiers;
    if (const TagDecl* defined = typeDefinedBy(variable)) {
      planned.specifiers.name =
          builder().locate(defined->getSourceRange()).value_or(specifiers->name);
      planned.specifiers.all.last = planned.specifiers.name.last;
    }
    planned.declarator = declaratorOf({name, std::max(name, typeEnd->last)}, planned.specifiers);
    planned.initialiser = skipAttributes(planned.declarator.last + 1);
    planned.end = endOf(variable, planned);
    planned.place = placeOf(variable, planned.end);
    planned.hasSiblings = withSiblings_.contains(variable);
    planned.convertsImplicitly = avoidsExplicitConstructor(variable);
    planned.isConst = variable->getType().isConstQualified();
    // The variable's cell takes the alignment, which may be too little for what points to it.
    for (const AlignedAttr* aligned : variable->specific_attrs<AlignedAttr>())
      if (const auto word = tokens().indexOf(aligned->getLocation()); word && aligned->isAlignas())
        builder().add(TokenRange{*word, matchingBracket(tokens(), *word + 1)}, DropKeyword{});
  }

  /// What any one instantiation needs does the others no harm.
  void noteType(const VarDecl* variable, SharedVariable& planned) const {
    planned.alignment = std::max<unsigned>(planned.alignment, variable->getMaxAlignment() /
                                                                  unit().context.getCharWidth());
    planned.isAwaited |= isManagedPointer(variable->getType()) && suspends(variable->getInit());
    const CXXRecordDecl* record = variable->getType()->getAsCXXRecordDecl();
    if (!record)
      return;
    planned.isAwaited |= suspends(variable->getInit()) &&
                         (planned.convertsImplicitly || givesWholeObject(variable->getInit()));
    const CXXDestructorDecl* destructor = record->getDestructor();
    planned.hasPrivateDestructor |= destructor && destructor->getAccess() != AS_public;
    if (typeOf(variable) >= SharedVariable::Type::Auto && !record->canPassInRegisters() &&
        !suspends(variable->getInit()))
      planned.isMadeInPlace = true;
  }

  [[nodiscard]] const char* whyNotShareable(const VarDecl* variable,
                                            const SharedVariable& planned) const {
    if (variable->isExceptionVariable())
      return "be a handler's parameter; copy that to one";
    if (variable->hasAttr<CleanupAttr>())
      return "have a cleanup function, since it may outlive its scope; use a destructor";
    if (planned.hasPrivateDestructor && planned.isDeduced())
      return "deduce a class whose destructor is not public; write its type";
    if (planned.type == SharedVariable::Type::Defined &&
        (planned.hasSiblings || planned.place != SharedVariable::Place::Statement ||
         !variable->getType()->getAsTagDecl()))
      return "define its type here; define that in a declaration of its own";
    if (planned.type == SharedVariable::Type::Auto &&
        tokens()[planned.initialiser].kind == tok::equal &&
        tokens()[planned.initialiser + 1].kind == tok::l_brace)
      return "be an initializer_list, whose elements would not live as long; use a container";
    if (planned.place == SharedVariable::Place::Condition && !planned.isDeduced() &&
        suspends(variable->getInit()))
      return "await its value in a condition; declare it before the condition";
    return nullptr;
  }

  /// Adds the stars, qualifiers and parentheses around the name and what follows it.
  [[nodiscard]] TokenRange declaratorOf(TokenRange range, const Specifiers& specifiers) const {
    while (range.first - 1 > specifiers.all.last && tokens()[range.first - 1].kind != tok::comma)
      --range.first;
    while (tokens()[range.last + 1].kind == tok::r_paren &&
           matchingBracket(tokens(), range.last + 1) >= range.first)
      ++range.last;
    return range;
  }

  [[nodiscard]] TokenIndex skipAttributes(TokenIndex index) const {
    while (true) {
      const tok::TokenKind kind = tokens()[index].kind;
      if (tokens()[index].keyword == Keyword::BlockVariable)
        ++index;
      else if (kind == tok::l_square)
        index = matchingBracket(tokens(), index) + 1;
      else if (kind == tok::kw___attribute || kind == tok::kw_alignas)
        index = matchingBracket(tokens(), index + 1) + 1;
      else
        return index;
    }
  }

  [[nodiscard]] TokenIndex endOf(const VarDecl* variable, const SharedVariable& planned) const {
    if (variable->isCXXForRangeDecl())
      return planned.initialiser;
    const auto whole = builder().locate(variable->getSourceRange());
    return whole ? endOfDeclarator(tokens(), *whole) : planned.initialiser;
  }

  [[nodiscard]] SharedVariable::Place placeOf(const VarDecl* variable, TokenIndex end) const {
    if (variable->isCXXForRangeDecl())
      return SharedVariable::Place::RangeLoop;
    if (tokens()[end].kind == tok::r_paren || loopConditions_.contains(variable))
      return SharedVariable::Place::Condition;
    return variables().isInStatementHead(variable) ? SharedVariable::Place::InitStatement
                                                   : SharedVariable::Place::Statement;
  }

  llvm::DenseSet<const Decl*> withSiblings_;
  llvm::DenseSet<const Decl*> loopConditions_;
};

} // namespace

Planner plannerOfSharedVariables(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<SharedPlanner>(plan, builder);
}

} // namespace arc_rewrite
