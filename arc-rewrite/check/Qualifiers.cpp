// Refuses qualifiers that qualify no managed pointer, contradict each other, or cannot be honoured.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <llvm/ADT/Sequence.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class Qualifiers : public Rule {
public:
  using Rule::Rule;

  bool VisitPointerTypeLoc(PointerTypeLoc pointer) override {
    if (!mayBeManagedPointer(pointer.getType()))
      for (const TokenIndex word : findQualifiers(tokens(), pointer, /*withSpecifiers=*/false))
        refuseUnmanaged(word, declaration());
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    const Core core = findCore(cast->getTypeInfoAsWritten()->getTypeLoc());
    if (core.depth > 0 || !isManagedPointer(cast->getType()))
      return true;
    for (const TokenIndex word : findQualifiers(tokens(), core.type))
      if (tokens()[word].keyword == Keyword::Weak)
        refuse(findings().writtenRange(word),
               "a cast's result is no slot, so a copy of it would be strong; declare a '__weak' "
               "variable, and use that");
    return true;
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc& argument) override {
    if (argument.getArgument().getKind() == TemplateArgument::Type &&
        argument.getTypeSourceInfo()) {
      const TypeLoc written = argument.getTypeSourceInfo()->getTypeLoc();
      refuseIfLost(ownershipOf(unit(), written), written.getType(), written.getBeginLoc());
    }
    return Rule::TraverseTemplateArgumentLoc(argument);
  }

  bool VisitDeclaratorDecl(DeclaratorDecl* declared) override {
    if (const TypeSourceInfo* written = declared->getTypeSourceInfo())
      refuseIfLost(declared->getType()->isPointerType()
                       ? ownershipOf(unit(), declared)
                       : ownershipOf(unit(), written->getTypeLoc()),
                   declared->getType(), declared->getLocation());
    const QualType slot = unit().context.getBaseElementType(declared->getType());
    if (slot->isAtomicType() && isManagedPointer(slot.getAtomicUnqualifiedType()))
      refuse(declared->getLocation(), "an '_Atomic' pointer would not count; use 'std::atomic'");
    if (slot.isVolatileQualified() && isManagedPointer(slot) &&
        ownershipOf(unit(), declared) != Ownership::Unretained)
      refuse(declared->getLocation(), "a counted slot cannot be 'volatile', because each store "
                                      "also reads it; use 'std::atomic' to share it");
    return true;
  }

private:
  void finish() override {
    llvm::for_each(model().writtenTypes, [&](const WrittenType& each) { checkWritten(each); });
    // An error of Clang's may have cost the AST the declaration that a qualifier was in.
    if (unit().reporter.hasErrors())
      return;
    for (const TokenRange range : model().explicitInstantiations)
      seen_.insert_range(llvm::seq(range.first, range.last));
    for (const TokenIndex word : tokens().keywords())
      if (isOwnershipQualifier(tokens()[word].keyword) && !seen_.contains(word) &&
          unit().inDialect(tokens()[word].location))
        refuseWord(word, nullptr,
                   quoted(word) + " qualifies nothing here; write it before a managed pointer's "
                                  "type, or after its '*' or '^'");
  }

  void checkWritten(const WrittenType& written) {
    if (written.qualifiers.empty())
      return;
    seen_.insert_range(written.qualifiers);
    if (!mayBeManagedPointer(written.type) && underlyingManagedPointer(written.type).isNull()) {
      refuseUnmanaged(written.qualifiers.front(), written.declaration);
      return;
    }
    const auto ownershipAt = [&](TokenIndex word) { return ownershipOf(tokens()[word].keyword); };
    const Ownership first = ownershipOfAlias(unit(), written.core.getType())
                                .value_or(ownershipAt(written.qualifiers.front()));
    for (const TokenIndex word : written.qualifiers)
      if (ownershipAt(word) != first)
        refuseWord(word, written.declaration,
                   "a slot has one ownership, and this one is already '" + spelling(first) +
                       "'; remove one of the qualifiers");
  }

  /// A template would take the slot for a strong one.
  void refuseIfLost(Ownership stated, QualType type, SourceLocation where) {
    if (stated == Ownership::Weak && !type->isDependentType() &&
        !underlyingManagedPointer(type).isNull() && ownershipOf(type) == Ownership::Strong)
      refuse(where, "'__weak' cannot be made part of this type; spell the pointer's type, and "
                    "write '__weak' directly after its '*' or '^'");
  }

  void refuseUnmanaged(TokenIndex word, const Decl* context) {
    refuseWord(word, context,
               quoted(word) + " applies only to a managed pointer, and would do nothing for this "
                              "type; remove it, or point at a managed class");
  }

  void refuseWord(TokenIndex word, const Decl* context, const Twine& message) {
    const SourceRange where = findings().writtenRange(word);
    findings().refuse(where, message, context).fix(FixItHint::CreateRemoval(where));
  }

  llvm::DenseSet<TokenIndex> seen_;
};

} // namespace

std::unique_ptr<Rule> ruleForQualifiers(const Model& model, Findings& findings) {
  return std::make_unique<Qualifiers>(model, findings);
}

} // namespace arc_rewrite
