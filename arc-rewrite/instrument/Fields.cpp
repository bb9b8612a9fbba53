// Ends each class with a list of the bases and fields that may hold objects.
#include "instrument/Holding.h"
#include "instrument/Instrumenter.h"
#include "model/Managed.h"
#include "render/Lowerer.h"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether it may have a member function, which can take references to its fields.
bool canHaveList(const CXXRecordDecl* record) {
  return record->isThisDeclarationADefinition() && !record->isUnion() && !record->isLambda() &&
         !record->isAnonymousStructOrUnion() && !record->getTypedefNameForAnonDecl() &&
         !record->hasAttr<PackedAttr>();
}

bool canBeListed(const FieldDecl* field) {
  return field->getIdentifier() && !field->isBitField() && !field->hasAttr<PackedAttr>() &&
         !field->isDeprecated() && !field->getType()->isReferenceType() &&
         !field->getType()->isIncompleteArrayType();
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
      llvm::append_range(list, listBase(base));
    const std::optional<TokenIndex> brace = unit().tokens.indexOf(end);
    if (list.empty() || !brace)
      return true;
    list.insert(list.begin(), " ARC_FIELDS {");
    list.emplace_back(" } ");
    if (mayBeHidden(record))
      list.emplace_back("ARC_REGISTER_FIELDS(" + record->getName().str() + "); ");
    edits_.push_back({Edit::Kind::Wrap, {*brace, *brace}, std::move(list)});
    return true;
  }

private:
  Text listFields(const CXXRecordDecl* record) const {
    Text list;
    for (const FieldDecl* field : record->fields())
      if (canBeListed(field) && mayHoldObjects(unit(), field))
        list.emplace_back(" ARC_FIELD(" + field->getName().str() + ");");
    return list;
  }

  Text listBase(const CXXBaseSpecifier& base) const {
    const TypeLoc written = base.getTypeSourceInfo()->getTypeLoc();
    const std::optional<TokenRange> name = unit().tokens.rangeOf(written.getSourceRange());
    if (!name || !mayHoldObjects(unit(), base.getType()))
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
