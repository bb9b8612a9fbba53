// Lists the strong slots of each class that a managed object can be or derive from.
#include "cycles/FindClasses.h"

#include "cycles/FindStores.h"
#include "cycles/Keys.h"
#include "model/DialectVisitor.h"
#include "model/HeldSlots.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Names.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class ClassFinder : public DialectVisitor {
public:
  ClassFinder(const Unit& unit, Classes& classes) : DialectVisitor(unit), classes_(classes) {}

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition() && !inPattern() && isManagedClass(record))
      add(record);
    return true;
  }

private:
  /// Gives its key.
  std::string add(const CXXRecordDecl* record) {
    const auto [entry, isNew] = classes_.byKey.try_emplace(keyOf(unit(), record));
    Classes::Class& found = entry->second;
    if (!isNew)
      return entry->first;
    found.name = qualifiedNameOf(record);
    for (const CXXBaseSpecifier& base : record->bases())
      if (const CXXRecordDecl* inherited = base.getType()->getAsCXXRecordDecl();
          unit().inDialect(inherited->getLocation()))
        found.bases.push_back(add(inherited));
    for (const FieldDecl* field : record->fields())
      forEachHeldSlot(unit(), field, [&](const HeldSlot& slot) {
        if (slot.ownership == Ownership::Strong)
          found.fields.push_back(fieldFor(field, slot));
      });
    return entry->first;
  }

  [[nodiscard]] Classes::Field fieldFor(const FieldDecl* field, const HeldSlot& slot) const {
    using Holds = Classes::Field::Holds;
    const CXXRecordDecl* target = usersClassOf(unit(), slot.type);
    const bool takesObjects =
        slot.type->isPointerType() || isStandard(slot.type->getAsCXXRecordDecl(), {"any"});
    const Holds unnamed = takesObjects ? Holds::Anything : Holds::Closure;
    return {.holds = target ? Holds::Class : unnamed,
            .target = target ? keyOf(unit(), target) : "",
            .path = slot.path,
            .place = fileLineOf(unit(), slot.declaration->getLocation()),
            .slots = {keyOf(unit(), field), keyOf(unit(), slot.declaration)}};
  }

  Classes& classes_;
};

} // namespace

Classes findClasses(const Unit& unit) {
  Classes classes;
  ClassFinder(unit, classes).run();
  findStores(unit, classes);
  return classes;
}

} // namespace arc_rewrite
