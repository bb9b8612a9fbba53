// Ends each class with a list of the bases and fields that may hold objects.
#include "instrument/Holding.h"
#include "instrument/Instrumenter.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "render/Lowerer.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/CXXInheritance.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether it may have a member function, which can take references to its fields.
bool canHaveList(const CXXRecordDecl* record) {
  return record->isThisDeclarationADefinition() && !record->isUnion() && !record->isLambda() &&
         !record->isAnonymousStructOrUnion() && !record->getTypedefNameForAnonDecl() &&
         !record->hasAttr<PackedAttr>();
}

/// As with a `std::map<int, Undefined>`, whose elements cannot even be asked about.
bool needsUndefinedClass(QualType type) {
  const auto* specialisation = dyn_cast_if_present<ClassTemplateSpecializationDecl>(
      type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl());
  if (!specialisation ||
      (specialisation->hasDefinition() && specialisation->hasTrivialDestructor()))
    return false;
  const ArrayRef<TemplateArgument> arguments = specialisation->getTemplateArgs().asArray();
  // These look for the list of an undefined class when the program runs.
  if (isStandard(specialisation, {"unique_ptr", "shared_ptr"}))
    return needsUndefinedClass(arguments.front().getAsType());
  return anyTypeIn(arguments, [](QualType argument) {
    const CXXRecordDecl* record = argument->getAsCXXRecordDecl();
    return record && (isa<ClassTemplateSpecializationDecl>(record) ? needsUndefinedClass(argument)
                                                                   : !record->hasDefinition());
  });
}

bool canBeListed(const FieldDecl* field) {
  return field->getIdentifier() && !field->isBitField() && !field->hasAttr<PackedAttr>() &&
         !field->isDeprecated() && !field->getType()->isReferenceType() &&
         !field->getType()->isIncompleteArrayType() && !needsUndefinedClass(field->getType());
}

/// Whether the name would mean something else inside the class, or be out of its reach.
bool hidesName(const CXXRecordDecl* record, DeclarationName name) {
  const auto declares = [&](const CXXRecordDecl* scope, bool isAccessible) {
    return llvm::any_of(scope->lookup(name), [&](const NamedDecl* member) {
      const auto* inner = dyn_cast<CXXRecordDecl>(member);
      return !inner || !inner->isInjectedClassName() || !isAccessible;
    });
  };
  CXXBasePaths paths;
  return declares(record, true) || record->lookupInBases(
                                       [&](const CXXBaseSpecifier* base, const CXXBasePath& path) {
                                         const CXXRecordDecl* scope =
                                             base->getType()->getAsCXXRecordDecl();
                                         return scope && declares(scope, path.Access != AS_none);
                                       },
                                       paths);
}

bool isAmbiguous(const CXXRecordDecl* record, const CXXBaseSpecifier& base) {
  const CXXRecordDecl* target = base.getType()->getAsCXXRecordDecl();
  CXXBasePaths paths;
  return target && record->isDerivedFrom(target, paths) &&
         paths.isAmbiguous(record->getASTContext().getCanonicalTagType(target));
}

/// Whether a smart pointer could own one, and know only its name or its base.
bool mayBeHidden(const CXXRecordDecl* record) {
  return !isManagedClass(record) && record->getIdentifier() &&
         (record->getPreviousDecl() || record->isPolymorphic() || record->hasAnyDependentBases());
}

class FieldInstrumenter : public DialectVisitor {
public:
  FieldInstrumenter(const Unit& unit, std::vector<Edit>& edits)
      : DialectVisitor(unit), edits_(edits) {
    ShouldVisitTemplateInstantiations = false;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    const SourceLocation end = record->getBraceRange().getEnd();
    if (inInstantiation() || !canHaveList(record) || !unit().inDialect(end))
      return true;
    Text list = listFields(record);
    // One that adds nothing can do with its base's list, and so spare a macro from being expanded.
    if (list.empty() && end.isMacroID())
      return true;
    for (const CXXBaseSpecifier& base : record->bases())
      llvm::append_range(list, listBase(record, base));
    const std::optional<TokenIndex> brace = unit().tokens.indexOf(end);
    if (list.empty() || !brace)
      return true;
    list.insert(list.begin(), " ARC_FIELDS {");
    list.emplace_back(" } ");
    if (mayBeHidden(record))
      list.emplace_back(
          ("ARC_REGISTER_FIELDS(" + record->getKindName() + " " + record->getName() + "); ").str());
    edits_.push_back({Edit::Kind::Wrap, {*brace, *brace}, std::move(list)});
    return true;
  }

private:
  Text listFields(const CXXRecordDecl* record) const {
    const std::string macro =
        hasDirective(record->getBraceRange()) ? " ARC_FIELD_IF_PRESENT(" : " ARC_FIELD(";
    Text list;
    for (const FieldDecl* field : record->fields())
      if (canBeListed(field) && mayHoldObjects(unit(), field))
        list.emplace_back(macro + field->getName().str() + ");");
    return list;
  }

  /// The host compiler may take other branches of an `#if` than Clang has.
  [[nodiscard]] bool hasDirective(SourceRange range) const {
    const SourceManager& sources = unit().sources;
    return Lexer::getSourceText(sources.getExpansionRange(range), sources,
                                unit().context.getLangOpts())
        .contains('#');
  }

  bool meansTheSameInside(const CXXRecordDecl* record, TokenRange name) const {
    const TokenStream& tokens = unit().tokens;
    for (TokenIndex index = name.first; index <= name.last; ++index)
      if (tokens[index].kind == tok::identifier && tokens[index - 1].kind != tok::coloncolon &&
          hidesName(record, &unit().context.Idents.get(tokens.spelling(index))))
        return false;
    return true;
  }

  Text listBase(const CXXRecordDecl* record, const CXXBaseSpecifier& base) const {
    const TypeLoc written = base.getTypeSourceInfo()->getTypeLoc();
    const std::optional<TokenRange> name = unit().tokens.rangeOf(written.getSourceRange());
    if (!name || !mayHoldObjects(unit(), base.getType()) || needsUndefinedClass(base.getType()) ||
        isAmbiguous(record, base) || !meansTheSameInside(record, *name) ||
        hasDirective({record->getBeginLoc(), record->getBraceRange().getBegin()}))
      return {};
    const auto* specialisation = dyn_cast<TemplateSpecializationType>(written.getType());
    const bool needsTypename =
        written.getAs<DependentNameTypeLoc>() ||
        (specialisation && specialisation->getTemplateName().getAsDependentTemplateName());
    return {needsTypename ? " (ARC_BASE(typename " : " (ARC_BASE(", quote(*name),
            base.isPackExpansion() ? "), ...);" : "));"};
  }

  std::vector<Edit>& edits_;
};

} // namespace

void instrumentFields(const Plan& plan, std::vector<Edit>& edits) {
  FieldInstrumenter(plan.model.unit, edits).run();
}

} // namespace arc_rewrite
