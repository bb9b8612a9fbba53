// Refuses classes whose count cannot be reached, or that are managed in some files and not in
// others.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Sema/Lookup.h>

using namespace clang;

namespace arc_rewrite {
namespace {

unsigned countNonVirtualRoots(const CXXRecordDecl* record) {
  if (isRootClass(record))
    return 1;
  unsigned count = 0;
  if (record && record->hasDefinition())
    for (const CXXBaseSpecifier& base : record->bases())
      count += base.isVirtual() ? 0 : countNonVirtualRoots(base.getType()->getAsCXXRecordDecl());
  return count;
}

bool hasSeveralRoots(const CXXRecordDecl* record) {
  unsigned count = countNonVirtualRoots(record);
  if (record && record->hasDefinition())
    for (const CXXBaseSpecifier& base : record->vbases())
      count += countNonVirtualRoots(base.getType()->getAsCXXRecordDecl());
  return count > 1;
}

class Classes : public Rule {
public:
  using Rule::Rule;

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (!record->isThisDeclarationADefinition()) {
      checkMarked(record);
    } else if (isNativeClass(record)) {
      checkAccess(record);
      checkOneCount(record);
      checkAllocation(record);
      checkWeakHooks(record);
      if (!inInstantiation() && !isa<ClassTemplateSpecializationDecl>(record))
        checkForwardDeclarations(record);
    }
    return true;
  }

private:
  void checkAccess(const CXXRecordDecl* record) {
    const CXXBaseSpecifier* hidden = nullptr;
    for (const CXXBaseSpecifier& base : record->bases()) {
      if (!isManagedClass(base.getType()))
        continue;
      if (base.getAccessSpecifier() == AS_public)
        return;
      hidden = &base;
    }
    if (hidden)
      refuse(record->getLocation(), quoted(record) +
                                        " hides its count from the code that must "
                                        "change it; derive publicly from " +
                                        quoted(hidden->getType()))
          .fix(FixItHint::CreateReplacement(
              CharSourceRange::getCharRange(
                  hidden->getBeginLoc(), hidden->getTypeSourceInfo()->getTypeLoc().getBeginLoc()),
              hidden->isVirtual() ? "public virtual " : "public "));
  }

  /// The hooks override members of arc::Object, which those of a plain base class cannot.
  void checkWeakHooks(const CXXRecordDecl* record) {
    for (const StringRef hook : {"allowsWeakReference", "retainWeakReference"}) {
      const DeclarationName name = &unit().context.Idents.get(hook);
      const auto lacksHook = [&](const CXXRecordDecl* each) {
        return llvm::none_of(each->lookup(name), llvm::IsaPred<CXXMethodDecl>);
      };
      for (const CXXBaseSpecifier& written : record->bases())
        if (const CXXRecordDecl* base = written.getType()->getAsCXXRecordDecl();
            base && base->hasDefinition() && !isManagedClass(base) && !inPattern() &&
            !(lacksHook(base) && base->forallBases(lacksHook)) && lacksHook(record))
          refuse(written.getSourceRange(), "the '" + hook +
                                               "' of a base that is not managed would never be "
                                               "called; define one in this class that calls it");
    }
  }

  void checkOneCount(const CXXRecordDecl* record) {
    const auto inherited = [](const CXXBaseSpecifier& base) {
      return hasSeveralRoots(base.getType()->getAsCXXRecordDecl());
    };
    if (hasSeveralRoots(record) && llvm::none_of(record->bases(), inherited))
      refuse(record->getLocation(),
             quoted(record) + " would have more than one count; make each of its managed bases "
                              "derive virtually from the class that they share");
  }

  void checkAllocation(CXXRecordDecl* record) {
    const auto lookUp = [&](OverloadedOperatorKind name) {
      LookupResult found(unit().sema, unit().context.DeclarationNames.getCXXOperatorName(name),
                         record->getLocation(), Sema::LookupOrdinaryName);
      unit().sema.LookupQualifiedName(found, record);
      found.suppressDiagnostics();
      return found.empty() ? nullptr : *found.begin();
    };
    const NamedDecl* frees = lookUp(OO_Delete);
    const NamedDecl* allocates = lookUp(OO_New);
    if (frees && allocates && frees->getDeclContext() == record &&
        isRootClass(dyn_cast<CXXRecordDecl>(allocates->getDeclContext())))
      refuse(frees->getLocation(), "this would free memory that the runtime's allocator gave; "
                                   "define 'operator new' for " +
                                       quoted(record) + " as well");
  }

  [[nodiscard]] FileID fileOf(const Decl* declared) const {
    return unit().sources.getFileID(unit().sources.getExpansionLoc(declared->getLocation()));
  }

  /// Clang drops the annotation from a declaration that follows the definition.
  [[nodiscard]] bool isMarked(const Decl* declared) const {
    const std::optional<TokenIndex> name = tokens().indexOf(declared->getLocation());
    return name && tokens()[*name - 1].keyword == Keyword::Class;
  }

  void checkForwardDeclarations(const CXXRecordDecl* definition) {
    llvm::SmallDenseSet<FileID> informed{fileOf(definition)};
    for (const TagDecl* each : definition->redecls())
      if (isMarked(each))
        informed.insert(fileOf(each));
    for (const TagDecl* each : definition->redecls()) {
      const bool onlyNamesIt =
          !each->isFirstDecl() && (each->getFriendObjectKind() || !each->isFreeStanding());
      if (!onlyNamesIt && !informed.contains(fileOf(each)))
        refusePair(each, definition,
                   "managed class " + quoted(definition) +
                       " is declared in another file without '@class', so that file may take its "
                       "pointers for plain ones; declare it there with '@class " +
                       definition->getName() + ";'");
    }
  }

  void checkMarked(const CXXRecordDecl* forward) {
    const CXXRecordDecl* definition = forward->getDefinition();
    if (isMarked(forward) && foreignRootOf(forward))
      refuse(forward->getLocation(), "'@class' is for classes that derive from 'arc::Object'; "
                                     "include the definition, or use ARC_COUNTED_AS");
    else if (definition && isMarked(forward) && !isManagedClass(definition) &&
             !definition->hasAnyDependentBases())
      refusePair(forward, definition,
                 quoted(definition) + " is declared with '@class' but is not managed, so it has "
                                      "no count; derive it from a managed class, or declare it "
                                      "with 'class'");
  }

  /// Of the two declarations, the error goes to the one that is nearer to the main file.
  void refusePair(const Decl* forward, const Decl* definition, const Twine& message) {
    const bool isInMainFile = fileOf(forward) == unit().sources.getMainFileID();
    if (unit().inDialect(forward->getLocation()) &&
        (isInMainFile || !unit().inDialect(definition->getLocation())))
      refuse(forward->getLocation(), message).note(definition->getLocation(), "it is defined here");
    else
      refuse(definition->getLocation(), message)
          .note(forward->getLocation(), "it is declared here");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForClasses(const Model& model, Findings& findings) {
  return std::make_unique<Classes>(model, findings);
}

} // namespace arc_rewrite
