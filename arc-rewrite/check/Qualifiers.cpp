// Refuses qualifiers that qualify no managed pointer, contradict each other, or cannot be honoured.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

void refuseStray(Findings& findings, TokenIndex qualifier, const Twine& message,
                 const WrittenType* written) {
  const SourceRange word = findings.writtenRange(qualifier);
  Finding& finding = findings.refuse(word, message, written ? written->declaration : nullptr);
  // Other instantiations may need it.
  if (!written || !written->instantiated)
    finding.fix(FixItHint::CreateRemoval(word));
}

class VolatileSlots : public Rule {
public:
  using Rule::Rule;

  bool VisitDeclaratorDecl(DeclaratorDecl* declared) override {
    const QualType slot = unit().context.getBaseElementType(declared->getType());
    if (slot.isVolatileQualified() && isManagedPointer(slot) &&
        ownershipOf(unit(), declared) != Ownership::Unretained)
      refuse(declared->getLocation(), "a counted slot cannot be 'volatile', because each store "
                                      "also reads it; use 'std::atomic' to share it");
    return true;
  }
};

void checkAgreement(const Unit& unit, Findings& findings, const WrittenType& written) {
  std::optional<Ownership> first = ownershipOfAlias(unit, written.core.getType());
  for (const TokenIndex qualifier : written.qualifiers) {
    const Ownership ownership = ownershipOf(unit.tokens[qualifier].keyword);
    if (!first)
      first = ownership;
    if (ownership != *first)
      refuseStray(findings, qualifier,
                  "a slot has one ownership, and this one is already '" + spelling(*first) +
                      "'; remove one of the qualifiers",
                  &written);
  }
}

} // namespace

void checkQualifiers(const Model& model, Findings& findings) {
  const TokenStream& tokens = model.unit.tokens;
  llvm::DenseSet<TokenIndex> placed;
  for (const WrittenType& written : model.writtenTypes) {
    placed.insert_range(written.qualifiers);
    if (written.qualifiers.empty())
      continue;
    const TokenIndex qualifier = written.qualifiers.front();
    if (mayBeManagedPointer(written.type) || !underlyingManagedPointer(written.type).isNull())
      checkAgreement(model.unit, findings, written);
    else
      refuseStray(findings, qualifier,
                  findings.quoted(qualifier) + " applies only to a managed pointer, and " +
                      findings.quoted(written.type) + " is not one",
                  &written);
  }
  for (const TokenIndex word : tokens.keywords())
    if (isOwnershipQualifier(tokens[word].keyword) && !placed.contains(word) &&
        model.unit.inDialect(tokens[word].location))
      refuseStray(findings, word,
                  findings.quoted(word) + " qualifies no managed pointer here; write it before "
                                          "the pointer's type, or after its '*' or '^'",
                  nullptr);
  VolatileSlots(model, findings).run();
}

} // namespace arc_rewrite
