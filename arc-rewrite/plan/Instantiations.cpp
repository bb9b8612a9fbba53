#include "plan/Instantiations.h"

#include "model/DialectVisitor.h"
#include "model/Managed.h"
#include "model/Syntax.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Stands for the outermost template around a declaration, in all of its declarations.
const Decl* outermostTemplate(const Decl* declaration) {
  if (const auto* described = dyn_cast<TemplateDecl>(declaration);
      described && described->getTemplatedDecl())
    declaration = described->getTemplatedDecl();
  const Decl* outermost = declaration;
  for (const DeclContext* context = declaration->getDeclContext();
       context && context->isDependentContext(); context = context->getParent())
    outermost = cast<Decl>(context);
  return outermost->getCanonicalDecl();
}

const Decl* outermostTemplate(const WrittenType& written) {
  return written.enclosingTemplate ? outermostTemplate(written.enclosingTemplate) : nullptr;
}

bool isPointerCore(const WrittenType& written) {
  return static_cast<bool>(written.core.getAs<PointerTypeLoc>());
}

/// Tells `T` from `T*` at the same place.
TokenIndex placeOf(const WrittenType& written) {
  return 2 * written.specifiers.name.first + (isPointerCore(written) ? 1 : 0);
}

/// A function template's mangled name spells its signature. If that differed between the files that
/// include it, each would have its own copy of the function's statics.
bool mustHaveOneSignature(const WrittenType& written) {
  const auto* function =
      dyn_cast_or_null<FunctionDecl>(written.deducedIn ? written.deducedIn : written.declaration);
  const FunctionDecl* definition = function ? function->getDefinition() : nullptr;
  return definition && definition->getDescribedFunctionTemplate() && isPointerCore(written) &&
         hasStatics(definition);
}

QualType namedType(const WrittenType& written) {
  return isPointerCore(written) ? written.core.getType()->getPointeeType() : written.core.getType();
}

} // namespace

/// Learns from template arguments, for the places that are never instantiated with their locations:
/// alias templates, default arguments, constraints and the arguments of partial specialisations.
class Instantiations::ArgumentFinder : public DialectVisitor {
public:
  ArgumentFinder(const Unit& unit, Instantiations& result)
      : DialectVisitor(unit), result_(result) {}

  bool VisitFunctionDecl(FunctionDecl* function) override {
    if (const TemplateArgumentList* arguments = function->getTemplateSpecializationArgs())
      bind(patternOf(function), arguments->asArray());
    return true;
  }

  bool VisitClassTemplateSpecializationDecl(ClassTemplateSpecializationDecl* record) override {
    if (const CXXRecordDecl* pattern = record->getTemplateInstantiationPattern())
      bind(pattern, record->getTemplateInstantiationArgs().asArray());
    bind(record->getSpecializedTemplate()->getTemplatedDecl(), record->getTemplateArgs().asArray());
    return true;
  }

  bool VisitVarTemplateSpecializationDecl(VarTemplateSpecializationDecl* variable) override {
    if (const VarDecl* pattern = variable->getTemplateInstantiationPattern())
      bind(pattern, variable->getTemplateInstantiationArgs().asArray());
    return true;
  }

  bool VisitTemplateSpecializationType(TemplateSpecializationType* use) override {
    if (!use->isTypeAlias() || use->isDependentType() || !seenAliases_.insert(use).second)
      return true;
    if (const auto* alias =
            dyn_cast_or_null<TypeAliasTemplateDecl>(use->getTemplateName().getAsTemplateDecl());
        alias && unit().inDialect(alias->getLocation())) {
      while (const TypeAliasTemplateDecl* member = alias->getInstantiatedFromMemberTemplate())
        alias = member;
      bind(alias->getTemplatedDecl(), use->template_arguments());
      return TraverseType(use->getAliasedType());
    }
    return true;
  }

private:
  void bind(const Decl* pattern, ArrayRef<TemplateArgument> arguments) {
    const TemplateParameterList* parameters = pattern->getDescribedTemplateParams();
    if (!parameters)
      return;
    for (const auto [parameter, argument] : llvm::zip(*parameters, arguments))
      if (const auto* type = dyn_cast<TemplateTypeParmDecl>(parameter))
        bind(outermostTemplate(pattern), unit().context.getTypeDeclType(type), argument);
  }

  void bind(const Decl* owner, QualType parameter, const TemplateArgument& argument) {
    if (argument.getKind() == TemplateArgument::Pack)
      for (const TemplateArgument& element : argument.pack_elements())
        bind(owner, parameter, element);
    if (argument.getKind() != TemplateArgument::Type)
      return;
    const QualType type = argument.getAsType();
    const bool isClass = isManagedClass(type);
    if (isClass || isManagedPointer(type))
      result_.managed_.insert({owner, parameter.getCanonicalType().getTypePtr(), isClass});
    if (!isClass)
      result_.unmanaged_.insert({owner, parameter.getCanonicalType().getTypePtr(), true});
    if (isClass || involvesManagedPointer(type))
      result_.usedWithManaged_.insert(owner);
  }

  Instantiations& result_;
  llvm::DenseSet<const Type*> seenAliases_;
};

void Instantiations::Meanings::add(const Meanings& other) {
  isQualified |= other.isQualified;
  isUnretained |= other.isUnretained;
  isStrongAlias |= other.isStrongAlias;
}

Instantiations::Instantiations(const Model& model) {
  ArgumentFinder(model.unit, *this).run();
  llvm::DenseMap<TokenIndex, Meanings> meaningsAt;
  for (const WrittenType& written : model.writtenTypes) {
    if (!written.instantiated || !isManagedPointer(written.type))
      continue;
    if (written.ownership != Ownership::Unretained)
      managedAt_.insert(placeOf(written));
    const QualType name = written.core.getType();
    const Ownership ownership = ownershipOf(name);
    meaningsAt[placeOf(written)].add(
        {.isQualified = ownership != Ownership::Strong,
         .isUnretained = ownership == Ownership::Unretained,
         .isStrongAlias = ownership == Ownership::Strong && !comesFromTemplateArgument(name)});
  }
  for (const WrittenType& written : model.writtenTypes) {
    if (written.instantiated)
      continue;
    if (managedAt_.contains(placeOf(written)) && !written.core.getType()->getContainedAutoType())
      managed_.insert(keyOf(written));
    if (const auto found = meaningsAt.find(placeOf(written)); found != meaningsAt.end())
      meanings_[keyOf(written)].add(found->second);
    if (written.inFunctionPointer && deducedParameter(written))
      plain_.insert(keyOf(written));
  }
}

Instantiations::Key Instantiations::keyOf(const WrittenType& written) {
  return {outermostTemplate(written), namedType(written).getCanonicalType().getTypePtr(),
          isPointerCore(written)};
}

bool Instantiations::isEverManaged(const WrittenType& written) const {
  if (managedAt_.contains(placeOf(written)) || managed_.contains(keyOf(written)) ||
      written.inTrait || isa<ConceptDecl>(written.declaration))
    return true;
  if (mustHaveOneSignature(written))
    return true;
  // A friend is instantiated as the function that it names, which is another template.
  if (written.deducedIn && written.deducedIn->getFriendObjectKind() && deducedParameter(written))
    return usedWithManaged_.contains(outermostTemplate(written));
  const auto* alias = dyn_cast<TypeAliasDecl>(written.declaration);
  const bool isNeverInstantiated =
      (alias && alias->getDescribedAliasTemplate()) || written.declaration->isTemplateParameter();
  return isNeverInstantiated && !namedType(written)->getAs<TemplateTypeParmType>() &&
         usedWithManaged_.contains(outermostTemplate(written));
}

bool Instantiations::isAlwaysManaged(const WrittenType& written) const {
  const auto* parameter = namedType(written)->getAs<TemplateTypeParmType>();
  // A function template's mangled name spells its types, and so must be the same in every file.
  return isa_and_nonnull<TypeAliasDecl, CXXRecordDecl>(outermostTemplate(written)) &&
         isPointerCore(written) && parameter && parameter->getDepth() == 0 &&
         !deducedParameter(written) && managed_.contains(keyOf(written)) &&
         !unmanaged_.contains(keyOf(written));
}

Instantiations::Meanings Instantiations::meaningsOf(const WrittenType& written) const {
  return meanings_.lookup(keyOf(written));
}

bool Instantiations::mayBePlain(const WrittenType& written) const {
  return plain_.contains(keyOf(written));
}

const TemplateTypeParmType* deducedParameter(const WrittenType& written) {
  const auto* parameter = namedType(written)->getAs<TemplateTypeParmType>();
  if (!parameter || !written.deducedIn)
    return nullptr;
  // A member that is defined outside its partial specialisation repeats that one's parameters.
  if (written.inQualifier)
    return parameter;
  const TemplateParameterList* own = written.deducedIn->getDescribedTemplateParams();
  return own && own->getDepth() == parameter->getDepth() ? parameter : nullptr;
}

} // namespace arc_rewrite
