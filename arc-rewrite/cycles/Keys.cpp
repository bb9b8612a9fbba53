// A key is Clang's unified symbol resolution, with a path where that has only a file's name.
#include "cycles/Keys.h"

#include "model/Managed.h"
#include "model/Names.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Index/USRGeneration.h>

using namespace clang;

namespace arc_rewrite {

std::string keyOf(const Unit& unit, const NamedDecl* declaration) {
  if (const auto* parameter = dyn_cast<ParmVarDecl>(declaration))
    if (const auto* function = dyn_cast<FunctionDecl>(parameter->getDeclContext()))
      return keyOf(unit, function) + "#" + std::to_string(parameter->getFunctionScopeIndex());
  if (const auto* field = dyn_cast<FieldDecl>(declaration))
    return keyOf(unit, field->getParent()) + "." + std::to_string(field->getFieldIndex());
  SmallString<128> key;
  std::ignore = index::generateUSRForDecl(declaration, key);
  if (!declaration->isExternallyVisible())
    key += fileLineOf(unit, declaration->getCanonicalDecl()->getLocation()).file;
  return key.str().str();
}

FileLine fileLineOf(const Unit& unit, SourceLocation location) {
  const auto [file, offset] = unit.sources.getDecomposedLoc(unit.sources.getFileLoc(location));
  return {realPathOf(unit, file), unit.sources.getLineNumber(file, offset)};
}

bool isOfRuntime(const Unit& unit, const Decl* declaration) {
  return declaration && unit.files.roleOf(declaration->getLocation()) == FileRole::Runtime;
}

const CXXRecordDecl* usersClassOf(const Unit& unit, QualType pointer) {
  const CXXRecordDecl* record =
      isManagedPointer(pointer) ? pointer->getPointeeCXXRecordDecl() : nullptr;
  return isOfRuntime(unit, record) ? nullptr : record;
}

} // namespace arc_rewrite
