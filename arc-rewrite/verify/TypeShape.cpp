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

llvm::hash_code shapeOf(const TagDecl& tag, int depth) {
  const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(&tag);
  if (!instance)
    return llvm::hash_value(tag.getName());
  const llvm::ArrayRef<TemplateArgument> arguments = instance->getTemplateArgs().asArray();
  if (!isInRuntimeNamespace(instance) || arguments.front().getKind() != TemplateArgument::Type)
    return llvm::hash_combine(tag.getName(), shapeOf(arguments, depth + 1));
  const QualType held = arguments.front().getAsType();
  // A block pointer points to its signature.
  if (tag.getName() == "Block")
    return shapeOfUnqualified(*held, depth);
  return shapeOfPointerTo(held->isPointerType() ? held->getPointeeType() : held, depth);
}

llvm::hash_code shapeOfUnqualified(const Type& type, int depth) {
  if (const TagDecl* tag = type.getAsTagDecl())
    return shapeOf(*tag, depth);
  if (const auto* builtin = dyn_cast<BuiltinType>(&type))
    return llvm::hash_value(builtin->getKind());
  if (type.isPointerType() || type.isBlockPointerType())
    return shapeOfPointerTo(type.getPointeeType(), depth);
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
  return shapeOfUnqualified(*type.getNonReferenceType().getCanonicalType(), 0);
}

} // namespace arc_rewrite
