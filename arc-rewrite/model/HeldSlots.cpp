// The user's classes are searched by their fields, and containers by their template arguments.
#include "model/HeldSlots.h"

#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool erasesType(const CXXRecordDecl* record) {
  return isStandard(
      record, {"any", "copyable_function", "function", "move_only_function", "packaged_task"});
}

/// What a path gains on the way to the class's template arguments, if it owns objects of them.
std::optional<StringRef> stepIntoArguments(const CXXRecordDecl* record) {
  if (isStandard(record, {"atomic", "expected", "future", "optional", "pair", "promise",
                          "shared_future", "shared_ptr", "tuple", "unique_ptr", "variant"}))
    return "";
  if (isContainer(record))
    return "[]";
  // Another library's views and iterators have nothing to destroy.
  if (!isStandard(record) && record->hasDefinition() && !record->hasTrivialDestructor() &&
      isa<ClassTemplateSpecializationDecl>(record) && !record->getName().starts_with("weak"))
    return "[]";
  return std::nullopt;
}

class SlotSearch {
public:
  SlotSearch(const Unit& unit, llvm::function_ref<void(const HeldSlot&)> visit)
      : unit_(unit), visit_(visit) {}

  void search(HeldSlot slot) {
    while (const ArrayType* array = slot.type->getAsArrayTypeUnsafe()) {
      slot.type = array->getElementType();
      slot.path += "[]";
    }
    const CXXRecordDecl* record = slot.type->getAsCXXRecordDecl();
    if (isManagedPointer(slot.type) || erasesType(record))
      visit_(slot);
    else if (record && !record->isLambda())
      searchClass(record, slot);
  }

private:
  void searchClass(const CXXRecordDecl* record, const HeldSlot& outer) {
    const bool isUsers = unit_.inDialect(record->getLocation());
    const auto* specialisation = dyn_cast<ClassTemplateSpecializationDecl>(record);
    if (const auto step = isUsers || !specialisation ? std::nullopt : stepIntoArguments(record))
      searchArguments(specialisation->getTemplateArgs().asArray(), outer, *step);
    else if (!isStandard(record) && record->hasDefinition() && seen_.insert(record).second)
      searchMembers(record->getDefinition(), outer, isUsers);
  }

  void searchArguments(ArrayRef<TemplateArgument> arguments, const HeldSlot& outer,
                       StringRef step) {
    for (const TemplateArgument& argument : arguments) {
      if (argument.getKind() == TemplateArgument::Pack)
        searchArguments(argument.getPackAsArray(), outer, step);
      else if (argument.getKind() == TemplateArgument::Type)
        search({argument.getAsType(), ownershipOf(argument.getAsType()), outer.path + step.str(),
                outer.declaration});
    }
  }

  void searchMembers(const CXXRecordDecl* record, const HeldSlot& outer, bool isUsers) {
    for (const CXXBaseSpecifier& base : record->bases())
      search({base.getType(), Ownership::Strong, outer.path, outer.declaration});
    for (const FieldDecl* field : record->fields()) {
      // A `T*` in code that is not rewritten stays plain.
      if (!isUsers && isManagedPointer(field->getType()) &&
          !comesFromTemplateArgument(field->getType()))
        continue;
      const std::string dot = outer.path.empty() || !field->getIdentifier() ? "" : ".";
      search({field->getType(), ownershipOf(unit_, field),
              outer.path + dot + field->getName().str(), isUsers ? field : outer.declaration});
    }
  }

  const Unit& unit_;
  llvm::function_ref<void(const HeldSlot&)> visit_;
  llvm::SmallPtrSet<const CXXRecordDecl*, 8> seen_;
};

SmallVector<Ownership, 2> countedOwnerships(const Unit& unit, const HeldSlot& start) {
  SmallVector<Ownership, 2> found;
  const auto note = [&](const HeldSlot& slot) {
    if (isManagedPointer(slot.type) && !llvm::is_contained(found, slot.ownership) &&
        isCounted(slot.ownership))
      found.push_back(slot.ownership);
  };
  SlotSearch(unit, note).search(start);
  return found;
}

HeldSlot wholeOf(const Unit& unit, const ValueDecl* declaration) {
  return {declaration->getType(), ownershipOf(unit, declaration), declaration->getNameAsString(),
          declaration};
}

} // namespace

void forEachHeldSlot(const Unit& unit, const ValueDecl* declaration,
                     llvm::function_ref<void(const HeldSlot&)> visit) {
  SlotSearch(unit, visit).search(wholeOf(unit, declaration));
}

SmallVector<Ownership, 2> countedOwnershipsIn(const Unit& unit, const ValueDecl* declaration) {
  return countedOwnerships(unit, wholeOf(unit, declaration));
}

SmallVector<Ownership, 2> countedOwnershipsIn(const Unit& unit, QualType type) {
  return countedOwnerships(unit, {type, ownershipOf(type), "", nullptr});
}

} // namespace arc_rewrite
