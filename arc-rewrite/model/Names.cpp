// Clang does the printing.
#include "model/Names.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {

std::string qualifiedNameOf(const NamedDecl* declaration) {
  PrintingPolicy policy = declaration->getASTContext().getPrintingPolicy();
  policy.SuppressUnwrittenScope = true;
  policy.AnonymousTagLocations = false;
  std::string name;
  llvm::raw_string_ostream stream(name);
  declaration->getNameForDiagnostic(stream, policy, /*Qualified=*/true);
  return name;
}

std::string realPathOf(const Unit& unit, FileID file) {
  const OptionalFileEntryRef entry = unit.sources.getFileEntryRefForID(file);
  return entry ? unit.sources.getFileManager().getCanonicalName(*entry).str() : "";
}

} // namespace arc_rewrite
