// Instantiations are visited too, so a template's `T value` counts if any T is a managed pointer.
#include "verify/ManagedNames.h"

#include "model/DialectVisitor.h"
#include "model/Managed.h"
#include "parse/TokenRecorder.h"

#include <clang/AST/DeclCXX.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {

class ManagedNames::Collector : public DialectVisitor {
public:
  Collector(const Unit& unit, ManagedNames& names) : DialectVisitor(unit), names_(names) {}

  bool VisitValueDecl(ValueDecl* value) override {
    if (isManaged(value->getType()))
      add(value);
    return true;
  }

  bool VisitTypedefNameDecl(TypedefNameDecl* alias) override {
    if (isManaged(alias->getUnderlyingType()))
      add(alias);
    return true;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (isManagedClass(record))
      add(record);
    return true;
  }

  bool VisitCXXMethodDecl(CXXMethodDecl* method) override {
    if (isManagedClass(method->getParent()))
      addLocal("this", method);
    return true;
  }

private:
  static bool isManaged(QualType type) {
    return !type.isNull() &&
           (involvesManagedPointer(type) || isManagedClass(type.getNonReferenceType()));
  }

  void add(const NamedDecl* named) {
    if (!named->getIdentifier())
      return;
    if (function() && function() != named)
      addLocal(named->getName(), function());
    else if (!isa<ParmVarDecl>(named))
      names_.everywhere_.insert(named->getName());
  }

  void addLocal(llvm::StringRef name, const Decl* scope) {
    const CharSourceRange range = unit().sources.getExpansionRange(scope->getSourceRange());
    names_.locals_[name].emplace(range.getBegin(), range.getEnd());
  }

  ManagedNames& names_;
};

ManagedNames::ManagedNames(const Unit& unit) : everywhere_{"arc", "ARC_CLASS"} {
  Collector(unit, *this).run();
}

bool ManagedNames::contains(llvm::StringRef name, SourceLocation location) const {
  if (keywordOfMacro(name) != Keyword::None || everywhere_.contains(name))
    return true;
  const auto local = locals_.find(name);
  if (local == locals_.end())
    return false;
  // The locations in one file are consecutive.
  return location.isInvalid() || llvm::any_of(local->second, [&](const Extent& extent) {
           return extent.first <= location && location <= extent.second;
         });
}

} // namespace arc_rewrite
