#include "model/Managed.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isRuntimeClass(const CXXRecordDecl* record, StringRef name) {
  return record && record->getIdentifier() && record->getName() == name &&
         isInRuntimeNamespace(record);
}

/// The class that a type names, or the template that a dependent one will come from.
const CXXRecordDecl* classOrPattern(QualType type) {
  if (const CXXRecordDecl* record = type->getAsCXXRecordDecl())
    return record;
  if (const auto* specialisation = dyn_cast<TemplateSpecializationType>(type.getCanonicalType()))
    if (const auto* classTemplate = dyn_cast_or_null<ClassTemplateDecl>(
            specialisation->getTemplateName().getAsTemplateDecl()))
      return classTemplate->getTemplatedDecl();
  return nullptr;
}

/// A class that is only pointed to is never instantiated, and must still be managed everywhere.
const CXXRecordDecl* definitionOrPattern(const CXXRecordDecl* record) {
  if (const CXXRecordDecl* definition = record->getDefinition())
    return definition;
  if (const auto* specialisation = dyn_cast<ClassTemplateSpecializationDecl>(record))
    return definitionOrPattern(specialisation->getSpecializedTemplate()->getTemplatedDecl());
  if (const CXXRecordDecl* member = record->getInstantiatedFromMemberClass())
    return definitionOrPattern(member);
  return nullptr;
}

/// Resolves the base of `template <class Base> struct Mixin : Base` before it is instantiated.
QualType substituteBase(QualType base, const CXXRecordDecl* derived) {
  const auto* parameter = base->getAs<TemplateTypeParmType>();
  const auto* specialisation = dyn_cast<ClassTemplateSpecializationDecl>(derived);
  if (!parameter || !specialisation ||
      parameter->getIndex() >= specialisation->getTemplateArgs().size())
    return base;
  const TemplateArgument& argument = specialisation->getTemplateArgs()[parameter->getIndex()];
  return argument.getKind() == TemplateArgument::Type ? argument.getAsType() : base;
}

constexpr StringRef countedAnnotation = "arc.counted";

const FunctionDecl* markerOn(const CXXRecordDecl* record) {
  for (const auto* attribute : record->getCanonicalDecl()->specific_attrs<AnnotateAttr>())
    if (attribute->isImplicit() && attribute->getAnnotation() == countedAnnotation)
      return cast<FunctionDecl>(cast<DeclRefExpr>(*attribute->args_begin())->getDecl());
  return nullptr;
}

/// The class itself or the base that makes it managed, or null.
const CXXRecordDecl* managedAncestorOf(const CXXRecordDecl* record) {
  SmallVector<const CXXRecordDecl*, 8> pending{record};
  llvm::SmallPtrSet<const CXXRecordDecl*, 8> seen;
  while (!pending.empty()) {
    const CXXRecordDecl* next = pending.pop_back_val();
    if (!next || !seen.insert(next).second)
      continue;
    if (isRootClass(next) || markerOn(next))
      return next;
    if (const CXXRecordDecl* definition = definitionOrPattern(next)) {
      for (const CXXBaseSpecifier& base : definition->bases())
        pending.push_back(classOrPattern(substituteBase(base.getType(), next)));
    } else if (hasAnnotation(next, Annotation::Class)) {
      return next;
    }
  }
  return nullptr;
}

class ManagedPointerSearch {
public:
  /// With a root, only pointers to its classes count.
  explicit ManagedPointerSearch(const CXXRecordDecl* root = nullptr) : root_(root) {}

  bool in(QualType type) {
    if (type.isNull() || !seen_.insert(type.getCanonicalType().getTypePtr()).second)
      return false;
    if (root_ ? foreignRootOf(type) == root_ : isManagedPointer(type))
      return true;
    if (const auto* function = type->getAs<FunctionProtoType>())
      return in(function->getReturnType()) ||
             llvm::any_of(function->param_types(), [&](QualType each) { return in(each); });
    if (const auto* specialisation =
            dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl()))
      return in(specialisation->getTemplateArgs().asArray());
    return in(layerBelow(type));
  }

private:
  bool in(ArrayRef<TemplateArgument> arguments) {
    return llvm::any_of(arguments, [&](const TemplateArgument& argument) {
      if (argument.getKind() == TemplateArgument::Pack)
        return in(argument.getPackAsArray());
      return argument.getKind() == TemplateArgument::Type && in(argument.getAsType());
    });
  }

  const CXXRecordDecl* root_;
  llvm::SmallPtrSet<const Type*, 16> seen_;
};

StringRef spelling(Annotation annotation) {
  switch (annotation) {
  case Annotation::Class:
    return "arc.class";
  case Annotation::Consumed:
    return "arc.consumed";
  case Annotation::ReturnsRetained:
    return "arc.returns_retained";
  case Annotation::ReturnsNotRetained:
    return "arc.returns_not_retained";
  case Annotation::Verbatim:
    return "arc.verbatim";
  }
  llvm_unreachable("unknown annotation");
}

} // namespace

bool isRootClass(const CXXRecordDecl* record) { return isRuntimeClass(record, "Object"); }

bool isManagedClass(const CXXRecordDecl* record) { return managedAncestorOf(record) != nullptr; }

bool isManagedClass(QualType type) {
  return !type.isNull() && isManagedClass(classOrPattern(type));
}

bool isNativeClass(const CXXRecordDecl* record) {
  const CXXRecordDecl* ancestor = managedAncestorOf(record);
  return ancestor && !markerOn(ancestor);
}

bool isNativeClass(QualType type) { return !type.isNull() && isNativeClass(classOrPattern(type)); }

const FunctionDecl* countedMarkerOf(const CXXRecordDecl* record) {
  const CXXRecordDecl* ancestor = managedAncestorOf(record);
  return ancestor ? markerOn(ancestor) : nullptr;
}

void markCounted(const CXXRecordDecl* record, const FunctionDecl* marker) {
  annotate(record->getCanonicalDecl(), countedAnnotation,
           DeclRefExpr::Create(record->getASTContext(), {}, {}, const_cast<FunctionDecl*>(marker),
                               false, SourceLocation(), marker->getType(), VK_LValue));
}

const CXXRecordDecl* foreignRootOf(const CXXRecordDecl* record) {
  const FunctionDecl* marker = countedMarkerOf(record);
  return marker ? marker->getReturnType()->getPointeeCXXRecordDecl()->getCanonicalDecl() : nullptr;
}

const CXXRecordDecl* foreignRootOf(QualType pointer) {
  return !pointer.isNull() && pointer->isPointerType()
             ? foreignRootOf(classOrPattern(pointer->getPointeeType()))
             : nullptr;
}

bool isForeignPointer(QualType type) { return foreignRootOf(type) != nullptr; }

bool pointsToForeignSlot(QualType type) {
  return !type.isNull() && type->isPointerType() && isForeignPointer(type->getPointeeType());
}

bool isForeignStruct(const CXXRecordDecl* record) {
  return foreignRootOf(record) && (!record->hasDefinition() || record->isAggregate());
}

bool isManagedPointer(QualType type) {
  return !type.isNull() && (type->isBlockPointerType() ||
                            (type->isPointerType() && isManagedClass(type->getPointeeType())));
}

bool mayBeManagedPointer(QualType type) {
  return type->isDependentType() || type->isUndeducedType() || isManagedPointer(type);
}

bool comesFromTemplateArgument(QualType type) {
  while (!type.isNull() && !isa<SubstTemplateTypeParmType>(type)) {
    const QualType named = type->getLocallyUnqualifiedSingleStepDesugaredType();
    if (named.getTypePtr() != type.getTypePtr())
      type = named;
    else if (const auto* reference = dyn_cast<ReferenceType>(type))
      type = reference->getPointeeTypeAsWritten();
    else
      type = isManagedPointer(type) ? QualType() : layerBelow(type);
  }
  return !type.isNull();
}

bool mayBeTagged(QualType type) {
  const CXXRecordDecl* pointee = type->isPointerType() ? type->getPointeeCXXRecordDecl() : nullptr;
  return isRootClass(pointee) || isRuntimeClass(pointee, "Number") ||
         isRuntimeClass(pointee, "String");
}

bool pointsToKindOf(QualType pointer, QualType other) {
  const CXXRecordDecl* derived = pointer->getPointeeCXXRecordDecl();
  const CXXRecordDecl* base = other->getPointeeCXXRecordDecl();
  return derived && base && pointer->isPointerType() && other->isPointerType() &&
         (declaresSameEntity(derived, base) ||
          (derived->hasDefinition() && derived->isDerivedFrom(base)));
}

QualType layerBelow(QualType type) {
  const ArrayType* array = type->getAsArrayTypeUnsafe();
  return array ? array->getElementType() : type->getPointeeType();
}

QualType underlyingManagedPointer(QualType type) {
  while (!type.isNull() && !isManagedPointer(type))
    type = layerBelow(type);
  return type;
}

bool involvesManagedPointer(QualType type) { return ManagedPointerSearch().in(type); }

bool involvesForeignPointer(QualType type, const CXXRecordDecl* root) {
  return ManagedPointerSearch(root).in(type);
}

bool isInRuntimeNamespace(const Decl* declaration) {
  const auto* space = dyn_cast<NamespaceDecl>(declaration->getDeclContext()->getRedeclContext());
  if (space && space->getName() == "qualified")
    return isInRuntimeNamespace(space);
  return space && space->getName() == "arc" &&
         space->getParent()->getRedeclContext()->isTranslationUnit();
}

bool hasAnnotation(const Decl* declaration, Annotation annotation) {
  return llvm::any_of(declaration->redecls(),
                      [&](const Decl* each) { return annotationOn(each, annotation); });
}

const Attr* annotationOn(const Decl* declaration, Annotation annotation) {
  for (const AnnotateAttr* attribute : declaration->specific_attrs<AnnotateAttr>())
    if (!attribute->isInherited() && attribute->getAnnotation() == spelling(annotation))
      return attribute;
  return nullptr;
}

void annotate(const Decl* declaration, Annotation annotation) {
  annotate(declaration, spelling(annotation));
}

void annotate(const Decl* declaration, StringRef text, Expr* argument) {
  const_cast<Decl*>(declaration)
      ->addAttr(AnnotateAttr::CreateImplicit(declaration->getASTContext(), text, &argument,
                                             argument ? 1 : 0));
}

} // namespace arc_rewrite
