#include "verify/UnownedSlots.h"

#include "model/CountedTypes.h"
#include "model/Managed.h"
#include "verify/RuntimeDeclarations.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <llvm/Support/FormatVariadic.h>

using namespace clang;

namespace arc_rewrite {

std::vector<Objection> findUnownedSlots(const Unit& output, UserLines& lines) {
  const auto* runtime = memberOf<NamespaceDecl>(output.context.getTranslationUnitDecl(), "arc");
  const auto* slotOf =
      memberOf<ClassTemplateDecl>(memberOf<NamespaceDecl>(runtime, "detail"), "SlotOf");
  std::vector<Objection> objections;
  if (!slotOf)
    return objections;
  markCountedTypes(output.context);
  for (const ClassTemplateSpecializationDecl* each : slotOf->specializations()) {
    const auto* slot = memberOf<TypedefNameDecl>(each->getDefinition(), "Type");
    if (!slot || !isManagedPointer(slot->getUnderlyingType()))
      continue;
    const CXXRecordDecl* managed = slot->getUnderlyingType()->getPointeeCXXRecordDecl();
    const std::string name = managed->getName().str();
    const std::string remedy =
        foreignRootOf(managed) ? "it with ARC_COUNTED_AS" : "'@class " + name + ";'";
    objections.push_back(
        {{lines.of(managed->getLocation(), output.sources),
          llvm::formatv("a template needs a slot for '{0}' before that is known to "
                        "be managed; declare {1} ahead of its first use",
                        name, remedy)
              .str()}});
  }
  return objections;
}

} // namespace arc_rewrite
