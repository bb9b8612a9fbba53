#include "parse/OwnershipAttribute.h"

#include "parse/QualifiedTypes.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Sema/ParsedAttr.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// For a qualifier's name or a property's attributes. Nothing if they state no ownership.
std::optional<Carrier> carrierNamedIn(StringRef words) {
  for (const StringRef word : llvm::split(words, ','))
    if (const auto carrier = llvm::StringSwitch<std::optional<Carrier>>(word.trim())
                                 .Case("weak", Carrier::Weak)
                                 .Cases({"unsafe_unretained", "assign"}, Carrier::Strong)
                                 .Case("strong", Carrier::GCNone)
                                 .Default(std::nullopt))
      return carrier;
  return std::nullopt;
}

/// Clang has already put such a qualifier where it belongs.
bool followsStar(const SourceManager& sources, SourceLocation qualifier, TypeLoc type) {
  for (; type; type = type.getNextTypeLoc())
    if ((type.getAs<PointerTypeLoc>() || type.getAs<BlockPointerTypeLoc>()) &&
        sources.isBeforeInTranslationUnit(type.getLocalSourceRange().getBegin(), qualifier))
      return true;
  return false;
}

/// `__attribute__((arc_ownership("weak")))`, which Clang applies to each declarator in turn.
class OwnershipAttribute : public ParsedAttrInfo {
public:
  OwnershipAttribute() {
    static constexpr Spelling spelling{ParsedAttr::AS_GNU, "arc_ownership"};
    Spellings = spelling;
    NumArgs = 1;
  }

  AttrHandling handleDeclAttribute(Sema& sema, Decl* declaration,
                                   const ParsedAttr& attribute) const override {
    StringRef words;
    if (sema.checkStringLiteralArgumentAttr(attribute, 0, words))
      if (const std::optional<Carrier> carrier = carrierNamedIn(words))
        qualify(sema.Context, declaration, attribute.getLoc(), *carrier);
    return AttributeApplied;
  }

private:
  static void qualify(ASTContext& context, Decl* declaration, SourceLocation qualifier,
                      Carrier carrier) {
    auto* declarator = dyn_cast<DeclaratorDecl>(declaration);
    const auto* alias = dyn_cast<TypedefNameDecl>(declaration);
    TypeSourceInfo* written = alias ? alias->getTypeSourceInfo() : nullptr;
    if (declarator)
      written = declarator->getTypeSourceInfo();
    if (!written || followsStar(context.getSourceManager(), qualifier, written->getTypeLoc()))
      return;
    addCarrier(context, *written, carrier);
    if (declarator)
      declarator->setType(withCarrier(context, declarator->getType(), carrier));
  }
};

} // namespace

void registerOwnershipAttribute() {
  static const ParsedAttrInfoRegistry::Add<OwnershipAttribute> entry("arc_ownership", "");
}

} // namespace arc_rewrite
