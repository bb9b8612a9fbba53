#include "model/WrittenTypes.h"

#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const TypeSourceInfo* typeWrittenIn(const Expr* expression) {
  if (const auto* cast = dyn_cast<ExplicitCastExpr>(expression))
    return cast->getTypeInfoAsWritten();
  if (const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(expression))
    return size->isArgumentType() ? size->getArgumentTypeInfo() : nullptr;
  if (const auto* literal = dyn_cast<CompoundLiteralExpr>(expression))
    return literal->getTypeSourceInfo();
  if (const auto* argument = dyn_cast<VAArgExpr>(expression))
    return argument->getWrittenTypeInfo();
  return nullptr;
}

Position positionFor(Passing passing) {
  return passing == Passing::Held ? Position::HeldPassing : Position::Value;
}

class WrittenTypeFinder : public DialectVisitor {
public:
  WrittenTypeFinder(const Unit& unit, const Conventions& conventions)
      : DialectVisitor(unit), conventions_(conventions) {}

  std::vector<WrittenType> take() { return std::move(found_); }

  bool VisitDeclaratorDecl(DeclaratorDecl* declared) override {
    const TypeSourceInfo* written = declared->getTypeSourceInfo();
    if (!written || isa<CXXConstructorDecl, CXXDestructorDecl>(declared))
      return true;
    Context context{.declared = declared, .inDeclarator = true};
    if (const auto* parameter = dyn_cast<ParmVarDecl>(declared)) {
      const auto known = signatures_.find(parameter);
      context.signature = known == signatures_.end() ? Signature::Declared : known->second;
      context.position = context.signature == Signature::Closure
                             ? Position::Slot
                             : positionFor(conventions_.parameter(parameter));
    } else if (isa<VarDecl>(declared)) {
      context.position = Position::Variable;
    } else if (isa<FieldDecl>(declared)) {
      context.position = Position::Slot;
    }
    walk(written->getTypeLoc(), context);
    return true;
  }

  bool VisitTypedefNameDecl(TypedefNameDecl* alias) override {
    walk(alias->getTypeSourceInfo(),
         {.position = isElementAlias(alias) ? Position::Slot : Position::Value,
          .inDeclarator = true});
    return true;
  }

  bool VisitCXXConversionDecl(CXXConversionDecl* conversion) override {
    walk(conversion->getNameInfo().getNamedTypeInfo(),
         {.position = positionFor(conventions_.result(conversion))});
    return true;
  }

  bool VisitBlockDecl(BlockDecl* block) override {
    walk(block->getSignatureAsWritten(), {.position = Position::HeldPassing});
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    if (!isa<CXXFunctionalCastExpr>(expression))
      walk(typeWrittenIn(expression), {});
    return true;
  }

  /// The compiler's own traits must answer as they did for the source.
  bool VisitTypeTraitExpr(TypeTraitExpr* trait) override {
    for (const TypeSourceInfo* argument : trait->getArgs())
      walk(argument, {});
    return true;
  }

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    walk(made->getAllocatedTypeSourceInfo(), {.position = Position::Slot});
    return true;
  }

  /// Like a template argument, so that it compares equal to what std::any reports.
  bool VisitCXXTypeidExpr(CXXTypeidExpr* query) override {
    if (query->isTypeOperand())
      walk(query->getTypeOperandSourceInfo(), {.position = Position::Slot});
    return true;
  }

  bool VisitTemplateSpecializationTypeLoc(TemplateSpecializationTypeLoc use) override {
    if (use.getNumArgs() > 0)
      noteTrait(use.getTypePtr()->getTemplateName().getAsTemplateDecl(),
                {use.getBeginLoc(), use.getTemplateNameLoc()}, use.getArgLoc(0));
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    if (use->getNumTemplateArgs() > 0)
      noteTrait(use->getDecl(), {use->getBeginLoc(), use->getLocation()},
                use->template_arguments().front());
    return true;
  }

  bool VisitUnresolvedLookupExpr(UnresolvedLookupExpr* use) override {
    if (use->getNumTemplateArgs() > 0 && use->getNumDecls() > 0)
      noteTrait(use->decls_begin()->getUnderlyingDecl(), {use->getBeginLoc(), use->getNameLoc()},
                use->template_arguments().front());
    return true;
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc& argument) override {
    if (argument.getArgument().getKind() == TemplateArgument::Type) {
      const TypeSourceInfo* written = argument.getTypeSourceInfo();
      walk(written, traitArguments_.lookup_or(written, Context{.position = Position::Slot}));
    }
    return DialectVisitor::TraverseTemplateArgumentLoc(argument);
  }

  /// The name in `using Base<Node*>::Base` has the arguments of its class, but not in the text.
  bool TraverseUsingDecl(UsingDecl* inheriting) override {
    return TraverseNestedNameSpecifierLoc(inheriting->getQualifierLoc());
  }
  bool TraverseUnresolvedUsingValueDecl(UnresolvedUsingValueDecl* inheriting) override {
    return TraverseNestedNameSpecifierLoc(inheriting->getQualifierLoc());
  }

  bool TraverseStmt(Stmt* statement) override {
    const llvm::SaveAndRestore outer(isUndeducible_, true);
    return DialectVisitor::TraverseStmt(statement);
  }

  bool TraverseDependentNameTypeLoc(DependentNameTypeLoc type, bool traverseQualifier) override {
    const llvm::SaveAndRestore outer(isUndeducible_, true);
    return DialectVisitor::TraverseDependentNameTypeLoc(type, traverseQualifier);
  }

  bool TraverseDecl(Decl* next) override {
    const llvm::SaveAndRestore outerUse(isUndeducible_,
                                        isUndeducible_ && isa_and_nonnull<ParmVarDecl>(next));
    const llvm::SaveAndRestore outer(owner_, isa_and_nonnull<ParmVarDecl>(next) ? owner_ : next);
    return DialectVisitor::TraverseDecl(next);
  }

private:
  /// What kind of function type a parameter or result belongs to.
  enum class Signature : std::uint8_t { Declared, Pointer, Closure };

  struct Context {
    Position position = Position::Value;
    const DeclaratorDecl* declared = nullptr;
    Signature signature = Signature::Declared;
    bool inDeclarator = false;
    /// The qualifiers before a type go to its outermost managed pointer.
    bool specifiersTaken = false;
    bool inTrait = false;
    SourceRange conversionTrait = {};
    bool isResult = false;
  };

  void noteTrait(const NamedDecl* trait, SourceRange name, const TemplateArgumentLoc& argument) {
    if (argument.getArgument().getKind() != TemplateArgument::Type)
      return;
    if (asksAboutPointers(trait))
      traitArguments_[argument.getTypeSourceInfo()] = {.inTrait = true};
    else if (asksAboutConversion(trait))
      traitArguments_[argument.getTypeSourceInfo()] = {.position = Position::Slot,
                                                       .conversionTrait = name};
  }

  void walk(const TypeSourceInfo* written, Context context) {
    if (written)
      walk(written->getTypeLoc(), context);
  }

  void walk(TypeLoc type, Context context) {
    const Core core = findCore(type);
    if (const auto signature = core.type.getAs<FunctionProtoTypeLoc>()) {
      walkSignature(signature, core.depth, context);
      return;
    }
    if (core.depth > 0) {
      context.position = Position::Slot;
      context.signature = Signature::Declared;
    }
    record(type, core, context);
    if (const auto block = core.type.getAs<BlockPointerTypeLoc>())
      walk(block.getPointeeLoc(), {.position = Position::Slot,
                                   .inDeclarator = context.inDeclarator,
                                   .specifiersTaken = true});
  }

  void walkSignature(FunctionProtoTypeLoc type, unsigned depth, Context context) {
    const bool isOwn = depth == 0 && isa<FunctionDecl, BlockDecl>(declaration()) &&
                       (context.declared || context.position == Position::HeldPassing);
    if (isOwn) {
      context.position = positionFor(conventions_.result(declaration()));
    } else {
      const bool isClosure = depth == 0 && context.position == Position::Slot;
      context.signature = isClosure ? Signature::Closure : Signature::Pointer;
      context.position = isClosure ? Position::Slot : Position::Value;
      for (const ParmVarDecl* parameter : type.getParams())
        signatures_[parameter] = context.signature;
    }
    context.declared = nullptr;
    context.isResult = true;
    context.inDeclarator &= !type.getTypePtr()->hasTrailingReturn();
    if (!isa<CXXConversionDecl>(declaration()) || !isOwn)
      walk(type.getReturnLoc(), context);
  }

  /// The written type of a variable still says `auto`, so the core comes from the deduced one.
  static QualType typeOf(Core core, const DeclaratorDecl* declared) {
    if (!declared || !core.type.getType()->getContainedAutoType())
      return core.type.getType();
    const QualType pointer = underlyingManagedPointer(declared->getType());
    return pointer.isNull() ? declared->getType() : pointer;
  }

  void record(TypeLoc whole, Core core, const Context& context) {
    WrittenType written;
    written.core = core.type;
    written.type = typeOf(core, context.declared);
    const bool isCandidate =
        isManagedPointer(written.type) || written.type->isDependentType() ||
        (written.type->isFunctionType() && involvesManagedPointer(written.type));
    written.qualifiers = findQualifiers(unit().tokens, core.type, !context.specifiersTaken);
    const auto specifiers = findSpecifiers(unit().tokens, core.type);
    if (!specifiers || (!isCandidate && written.qualifiers.empty()))
      return;
    written.specifiers = *specifiers;
    written.isHeldResult =
        context.isResult && core.depth == 0 && context.position != Position::Value;
    if (context.declared)
      written.ownership = ownershipOf(unit(), context.declared);
    else if (!written.isHeldResult && (!context.specifiersTaken || !written.qualifiers.empty()))
      written.ownership = ownershipOf(unit(), whole);
    written.position = context.position;
    written.declaration = declaration();
    written.enclosingTemplate = enclosingTemplate();
    written.inQualifier = isInQualifier(written.core.getBeginLoc());
    const bool deduces = written.inQualifier || isInOwnArguments(written.core.getBeginLoc()) ||
                         (declaration() != owner_ && isa_and_nonnull<FunctionDecl>(owner_) &&
                          isInParameters(written.core.getBeginLoc()));
    written.deducedIn = deduces ? owner_ : nullptr;
    written.isUndeducible = isUndeducible_;
    written.inTrait = context.inTrait && core.depth == 0;
    written.conversionTrait = context.conversionTrait;
    written.inDeclarator = context.inDeclarator;
    written.inFunctionPointer = context.signature == Signature::Pointer;
    written.indirect = core.depth > 0;
    written.instantiated = inInstantiation() && !isInOwnArguments(written.core.getBeginLoc());
    found_.push_back(std::move(written));
  }

  [[nodiscard]] bool covers(SourceRange range, SourceLocation location) const {
    return range.isValid() &&
           unit().sources.isPointWithin(location, range.getBegin(), range.getEnd());
  }

  /// Whether this is among the arguments after the name of a specialisation or instantiation.
  [[nodiscard]] bool isInOwnArguments(SourceLocation location) const {
    const ASTTemplateArgumentListInfo* arguments = nullptr;
    if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(owner_))
      arguments = record->getTemplateArgsAsWritten();
    if (const auto* variable = dyn_cast<VarTemplateSpecializationDecl>(owner_))
      arguments = variable->getTemplateArgsAsWritten();
    return arguments && covers({arguments->getLAngleLoc(), arguments->getRAngleLoc()}, location);
  }

  [[nodiscard]] bool isInQualifier(SourceLocation location) const {
    const auto* member = dyn_cast<DeclaratorDecl>(owner_);
    return member && covers(member->getQualifierLoc().getSourceRange(), location);
  }

  [[nodiscard]] bool isInParameters(SourceLocation location) const {
    const FunctionTypeLoc signature = cast<FunctionDecl>(owner_)->getFunctionTypeLoc();
    return signature && covers(signature.getParensRange(), location);
  }

  const Conventions& conventions_;
  std::vector<WrittenType> found_;
  llvm::DenseMap<const ParmVarDecl*, Signature> signatures_;
  llvm::DenseMap<const TypeSourceInfo*, Context> traitArguments_;
  /// The innermost declaration that is not a parameter.
  const Decl* owner_ = nullptr;
  bool isUndeducible_ = false;
};

} // namespace

bool isElementAlias(const TypedefNameDecl* alias) {
  const auto* record = dyn_cast<CXXRecordDecl>(alias->getDeclContext());
  return record && (alias->getName() == "value_type" || isStandard(record, {"tuple_element"}));
}

std::vector<WrittenType> findWrittenTypes(const Unit& unit, const Conventions& conventions) {
  WrittenTypeFinder finder(unit, conventions);
  finder.run();
  return finder.take();
}

} // namespace arc_rewrite
