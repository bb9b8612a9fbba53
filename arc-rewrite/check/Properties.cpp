// Refuses properties whose attributes are unknown, contradict each other, or cannot be carried out.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <llvm/ADT/StringSwitch.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Attributes of one group exclude each other, unless they mean the same.
struct Meaning {
  enum Group : std::uint8_t { Storage, Atomicity } group;
  StringRef name;
};

std::optional<Meaning> meaningOf(StringRef attribute) {
  return llvm::StringSwitch<std::optional<Meaning>>(attribute)
      .Cases({"strong", "retain"}, Meaning{Meaning::Storage, "strong"})
      .Cases({"assign", "unsafe_unretained"}, Meaning{Meaning::Storage, "assign"})
      .Cases({"copy", "weak"}, Meaning{Meaning::Storage, attribute})
      .Cases({"atomic", "nonatomic"}, Meaning{Meaning::Atomicity, attribute})
      .Default(std::nullopt);
}

/// Whether the `copy()` that the class has or inherits departs from the convention of its name.
bool copiesUnowned(const CXXRecordDecl* record, DeclarationName copy) {
  if (!record || !record->hasDefinition())
    return false;
  if (const DeclContextLookupResult found = record->getDefinition()->lookup(copy); !found.empty())
    return llvm::any_of(found, [](const NamedDecl* each) {
      const FunctionDecl* function = each->getUnderlyingDecl()->getAsFunction();
      return function && function->getMinRequiredExplicitArguments() == 0 &&
             hasAnnotation(function, Annotation::ReturnsNotRetained);
    });
  return llvm::any_of(record->bases(), [&](const CXXBaseSpecifier& base) {
    return copiesUnowned(base.getType()->getAsCXXRecordDecl(), copy);
  });
}

class Properties : public Rule {
public:
  using Rule::Rule;

  bool VisitFieldDecl(FieldDecl* field) override {
    const std::optional<TokenIndex> word = findKeyword(tokens(), field, Keyword::Property);
    if (!word || !mayBeManagedPointer(field->getType()))
      return true;
    const SourceRange where = findings().writtenRange(*word);
    const Property property = *propertyOf(unit(), field);
    if (const StringRef storage = checkAttributes(*word); !storage.empty())
      checkQualifier(field, where, storage, property.ownership);
    if (property.copies)
      checkCopy(field, where);
    return true;
  }

private:
  /// Gives the attribute that says how the value is stored, if there is one.
  StringRef checkAttributes(TokenIndex word) {
    const SourceRange where = findings().writtenRange(word);
    std::array<StringRef, 2> chosen;
    for (const StringRef attribute : tokens().propertyAttributes(word)) {
      const std::optional<Meaning> meaning = meaningOf(attribute);
      if (!meaning) {
        refuse(where, "unknown property attribute '" + attribute +
                          "'; write strong, retain, copy, weak, assign, unsafe_unretained, atomic "
                          "or nonatomic");
        continue;
      }
      StringRef& earlier = chosen[meaning->group];
      if (!earlier.empty() && meaningOf(earlier)->name != meaning->name)
        refuse(where, "a property cannot be both '" + earlier + "' and '" + attribute +
                          "'; remove one of them");
      earlier = attribute;
    }
    return chosen[Meaning::Storage];
  }

  void checkQualifier(const FieldDecl* field, SourceRange where, StringRef storage,
                      Ownership ownership) {
    const std::optional<Ownership> stated =
        statedOwnership(unit(), field->getTypeSourceInfo()->getTypeLoc());
    if (stated && *stated != ownership)
      refuse(where, "a property cannot be both '" + storage + "' and '" + spelling(*stated) +
                        "'; remove one of them");
  }

  void checkCopy(const FieldDecl* field, SourceRange where) {
    const CXXRecordDecl* value = field->getType()->getPointeeCXXRecordDecl();
    if (!value || !value->hasDefinition() || field->getType()->isDependentType())
      return;
    const DeclarationName copy = &unit().context.Idents.get("copy");
    if (!value->getDefinition()->hasMemberName(copy))
      refuse(where, "a 'copy' property stores 'value->copy()', and " + quoted(value) +
                        " has no such member; add one, or make the property 'strong'");
    else if (copiesUnowned(value, copy))
      refuse(where, "a 'copy' property owns what 'copy()' returns, and that of " + quoted(value) +
                        " is ARC_RETURNS_NOT_RETAINED; remove the annotation");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForProperties(const Model& model, Findings& findings) {
  return std::make_unique<Properties>(model, findings);
}

} // namespace arc_rewrite
