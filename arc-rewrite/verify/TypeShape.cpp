// Shapes need not be exact: choices whose shapes collide or drift are still compared, as a set.
#include "verify/TypeShape.h"

#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/Hashing.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Types can share parts, so that a full walk would take exponential time.
constexpr int depthLimit = 4;

llvm::hash_code shapeOf(llvm::ArrayRef<TemplateArgument> arguments, int depth);
llvm::hash_code shapeOf(QualType type, int depth);
llvm::hash_code shapeOfUnqualified(const Type& type, int depth);

llvm::hash_code shapeOfPointerTo(QualType pointee, int depth) {
  return llvm::hash_combine(Type::Pointer, shapeOf(pointee, depth));
}

llvm::hash_code shapeOfName(const TagDecl& tag) {
  llvm::hash_code shape = llvm::hash_value(tag.getName());
  for (const DeclContext* scope = tag.getParent(); isa<NamespaceDecl, TagDecl>(scope);
       scope = scope->getParent())
    shape = llvm::hash_combine(shape, cast<NamedDecl>(scope)->getName());
  return shape;
}

/// An owning type counts as its pointer, and an adapter as what it calls.
llvm::hash_code shapeOfLowered(StringRef name, QualType held, int depth) {
  if (name == "Block") // A block pointer points to its signature.
    return shapeOfUnqualified(*held, depth);
  if (name != "Adapted")
    return shapeOfPointerTo(held->isPointerType() ? held->getPointeeType() : held, depth);
  const CXXRecordDecl* function = held->getAsCXXRecordDecl();
  if (function && function->getQualifiedNameAsString() == "arc::detail::MemberCall")
    return llvm::hash_combine(Type::MemberPointer,
                              shapeOf(ownArgumentsOf(function).front().getAsType(), depth));
  return shapeOfUnqualified(*held.getNonReferenceType(), depth);
}

llvm::hash_code shapeOf(const TagDecl& tag, int depth) {
  const llvm::ArrayRef<TemplateArgument> arguments = ownArgumentsOf(&tag);
  if (!arguments.empty() && isInRuntimeNamespace(&tag) &&
      arguments.front().getKind() == TemplateArgument::Type)
    return shapeOfLowered(tag.getName(), arguments.front().getAsType(), depth);
  return llvm::hash_combine(shapeOfName(tag), shapeOf(arguments, depth + 1));
}

llvm::hash_code shapeOfUnqualified(const Type& type, int depth) {
  if (const TagDecl* tag = type.getAsTagDecl())
    return shapeOf(*tag, depth);
  if (const auto* builtin = dyn_cast<BuiltinType>(&type))
    return llvm::hash_value(builtin->getKind());
  if (type.isPointerType() || type.isBlockPointerType())
    return shapeOfPointerTo(type.getPointeeType(), depth);
  if (const auto* array = dyn_cast<ConstantArrayType>(&type))
    return llvm::hash_combine(array->getZExtSize(), shapeOf(array->getElementType(), depth));
  const QualType below = layerBelow(QualType(&type, 0));
  return llvm::hash_combine(type.getTypeClass(),
                            below.isNull() ? llvm::hash_code(0) : shapeOf(below, depth));
}

llvm::hash_code shapeOf(QualType type, int depth) {
  const QualType canonical = type.getCanonicalType();
  return llvm::hash_combine(canonical.isConstQualified(), shapeOfUnqualified(*canonical, depth));
}

llvm::hash_code shapeOf(llvm::ArrayRef<TemplateArgument> arguments, int depth) {
  llvm::hash_code shape = 0;
  if (depth > depthLimit)
    return shape;
  for (const TemplateArgument& argument : arguments) {
    if (argument.getKind() == TemplateArgument::Type)
      shape = llvm::hash_combine(shape, shapeOf(argument.getAsType(), depth));
    else if (argument.getKind() == TemplateArgument::Integral)
      shape = llvm::hash_combine(shape, argument.getAsIntegral());
    else if (argument.getKind() == TemplateArgument::Pack)
      shape = llvm::hash_combine(shape, shapeOf(argument.pack_elements(), depth));
  }
  return shape;
}

} // namespace

llvm::ArrayRef<TemplateArgument> ownArgumentsOf(const Decl* declaration) {
  if (const auto* function = dyn_cast<FunctionDecl>(declaration);
      function && function->getPrimaryTemplate())
    return function->getTemplateSpecializationArgs()->asArray();
  if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(declaration))
    return record->getTemplateArgs().asArray();
  if (const auto* variable = dyn_cast<VarTemplateSpecializationDecl>(declaration))
    return variable->getTemplateArgs().asArray();
  return {};
}

std::size_t shapeOfArguments(const Decl* declaration) {
  llvm::hash_code shape = 0;
  for (; declaration; declaration = cast_or_null<Decl>(declaration->getDeclContext()))
    if (const auto arguments = ownArgumentsOf(declaration); !arguments.empty())
      shape = llvm::hash_combine(shape, shapeOf(arguments, 0));
  return shape;
}

std::size_t shapeOfArguments(llvm::ArrayRef<TemplateArgument> arguments) {
  return shapeOf(arguments, 0);
}

std::size_t shapeOfValue(QualType type) {
  const QualType value = type.getNonReferenceType().getCanonicalType();
  const TagDecl* tag = value->getAsTagDecl();
  // The output may give a slot, or a copy of one, where the source gives the other.
  if (value->isPointerType() || value->isBlockPointerType() || (tag && isInRuntimeNamespace(tag)))
    return shapeOf(value.getUnqualifiedType(), 0);
  return shapeOf(type, 0);
}

} // namespace arc_rewrite
