#include "plan/InexactUses.h"

#include "model/Library.h"
#include "model/Managed.h"

#include <clang/Analysis/AnyCall.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// What a template's variable has become around one instantiation of a block. A pack is several.
SmallVector<const VarDecl*, 1> instancesOf(const VarDecl* variable, const BlockDecl* block) {
  llvm::SmallSetVector<const VarDecl*, 1> found;
  const auto consider = [&](const Decl* each) {
    if (isa<VarDecl>(each) && each->getLocation() == variable->getLocation())
      found.insert(cast<VarDecl>(each));
  };
  for (const DeclContext* scope = block->getParent();
       scope->isFunctionOrMethod() || scope->isRecord(); scope = scope->getParent()) {
    llvm::for_each(scope->decls(), consider);
    if (const std::optional<AnyCall> function = AnyCall::forDecl(cast<Decl>(scope)))
      llvm::for_each(function->parameters(), consider);
  }
  return found.takeVector();
}

bool showsWhenHeld(const VarDecl* variable) {
  const QualType type = variable->getType();
  return !type->isReferenceType() && anyElement(type, [](QualType part) {
    const CXXRecordDecl* record = part->getAsCXXRecordDecl();
    return isManagedPointer(part) ||
           (record && record->hasDefinition() && !record->isTriviallyCopyable() &&
            !isContainer(record) &&
            !isStandard(record, {"allocator", "basic_string", "optional", "pair", "tuple"}));
  });
}

} // namespace

Wanted askInstantiations(const OuterUse& use, ArrayRef<const BlockDecl*> blocks) {
  bool isKept = false;
  bool isDropped = false;
  for (const BlockDecl* block : blocks) {
    if (!use.variable) {
      (block->capturesCXXThis() ? isKept : isDropped) = true;
      continue;
    }
    for (const VarDecl* variable : instancesOf(use.variable, block))
      (block->capturesVariable(variable) || !showsWhenHeld(variable) ? isKept : isDropped) = true;
  }
  if (!isDropped)
    return Wanted::Held;
  return isKept ? Wanted::Both : Wanted::LeftOut;
}

} // namespace arc_rewrite
