// Refuses strong and weak slots in unions, which cannot know when to release them.
#include "check/Rule.h"
#include "check/Rules.h"

using namespace clang;

namespace arc_rewrite {
namespace {

bool isInUnion(const RecordDecl* record) {
  const auto* outer = dyn_cast<RecordDecl>(record->getParent());
  return outer && (outer->isUnion() || isInUnion(outer));
}

class Unions : public Rule {
public:
  using Rule::Rule;

  bool VisitRecordDecl(RecordDecl* record) override {
    if (!record->isThisDeclarationADefinition() || inPattern())
      return true;
    if (record->isUnion())
      checkMembers(record);
    else if (record->isAnonymousStructOrUnion() && !isInUnion(record))
      checkAnonymous(record);
    return true;
  }

private:
  void checkMembers(const RecordDecl* record) {
    for (const FieldDecl* field : record->fields()) {
      const RecordDecl* inner = field->getType()->getBaseElementTypeUnsafe()->getAsRecordDecl();
      if (inner && inner->isUnion() && unit().inDialect(inner->getLocation()))
        continue;
      if (inner && !inner->hasNameForLinkage() && inner->getDeclContext() == record)
        checkMembers(inner);
      else if (holdsCountedSlot(unit(), field->getType(), ownershipOf(unit(), field)))
        refuseMember(field, inner != nullptr);
    }
  }

  void checkAnonymous(const RecordDecl* record) {
    for (const FieldDecl* field : record->fields())
      if (!field->isImplicit() &&
          holdsCountedSlot(unit(), field->getType(), ownershipOf(unit(), field)))
        refuse(field->getLocation(), "an anonymous struct cannot start or release " +
                                         quoted(field) +
                                         "; name the struct's member, or remove the struct");
  }

  void refuseMember(const FieldDecl* field, bool isClass) {
    refuse(field->getLocation(),
           quoted(field) + (isClass ? " holds" : " is") +
               " a strong or weak slot, which a union would overwrite without letting go; use "
               "'std::variant', or make the slot '__unsafe_unretained'");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForUnions(const Model& model, Findings& findings) {
  return std::make_unique<Unions>(model, findings);
}

} // namespace arc_rewrite
