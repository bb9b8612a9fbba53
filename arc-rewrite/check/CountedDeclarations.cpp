// Refuses declarations of counted types that cannot be right, or that some file would not see. A
// header must mean the same wherever it is included.
#include "check/ForeignRule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/RecordLayout.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether a pointer to the type is also a pointer to the root, as far as this file can tell.
bool startsWith(const CXXRecordDecl* type, const CXXRecordDecl* root) {
  if (!type || !type->hasDefinition() || declaresSameEntity(type, root))
    return type != nullptr;
  const ASTRecordLayout& layout = type->getASTContext().getASTRecordLayout(type);
  return startsWith(firstMemberOf(type), root) ||
         llvm::any_of(type->bases(), [&](const CXXBaseSpecifier& base) {
           const CXXRecordDecl* record = base.getType()->getAsCXXRecordDecl();
           return !base.isVirtual() && layout.getBaseClassOffset(record).isZero() &&
                  startsWith(record, root);
         });
}

class CountedDeclarations : public Rule {
public:
  CountedDeclarations(const Model& model, Findings& findings) : Rule(model, findings) {
    for (const Inclusion& inclusion : unit().files.inclusions()) {
      const FileEntry* includer = unit().sources.getFileEntryForID(inclusion.includer);
      includers_[&inclusion.file.getFileEntry()].push_back(includer);
      includesOthers_.insert(includer);
    }
  }

  bool VisitExpr(Expr* expression) override {
    if (!inInstantiation() && !expression->getType().isNull())
      checkSeen(expression->getExprLoc(), expression->getType());
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl* named) override {
    const ConventionLine* line =
        conventionOn(named) ? model().libraries.conventions.lineNaming(named) : nullptr;
    if (line && named->isFirstDecl() && !sees(named->getLocation(), line->where))
      refuse(line->where, "other files would call " + quoted(named) +
                              " without seeing this convention; put the line beside its first "
                              "declaration")
          .note(named->getLocation(), "that is here");
    return true;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (!record->isThisDeclarationADefinition())
      return true;
    llvm::SmallPtrSet<const CXXRecordDecl*, 2> roots;
    for (const CXXBaseSpecifier& base : record->bases())
      if (isManagedClass(base.getType()))
        roots.insert(foreignRootOf(base.getType()->getAsCXXRecordDecl()));
    if (roots.size() > 1)
      refuse(record->getLocation(), quoted(record) + " would be counted in two ways; derive from "
                                                     "one of its bases, and hold the other");
    return true;
  }

private:
  void finish() override {
    llvm::for_each(model().libraries.types, [&](const CountedType& each) { checkCounted(each); });
    for (const WrittenType& written : model().writtenTypes)
      if (!written.instantiated)
        checkSeen(written.core.getBeginLoc(), written.type);
  }

  void checkCounted(const CountedType& counted) {
    const SourceLocation where = counted.marker->getLocation();
    if (!counted.type() || !counted.root())
      refuse(where, "only a struct or a class can be counted; name it with no '*'");
    else if (!declaresSameEntity(counted.type(), counted.root()))
      checkSubtype(where, counted);
    else if (isRootClass(counted.type()) || hasManagedBase(counted.type()))
      refuse(where, quoted(counted.type()) + " is already managed; remove this declaration");
    else if (!countingMember(counted.root(), "retain") ||
             !countingMember(counted.root(), "release"))
      refuse(where,
             "the braces after ARC_COUNTED need the static functions 'retain' and 'release'");
  }

  static bool hasManagedBase(const CXXRecordDecl* record) {
    return record->hasDefinition() && llvm::any_of(record->bases(), [](const auto& base) {
             return isManagedClass(base.getType());
           });
  }

  void checkSubtype(SourceLocation where, const CountedType& counted) {
    if (!counted.type()->isInvalidDecl() && !startsWith(counted.type(), counted.root()))
      refuse(where, quoted(counted.type()) + " does not start with a '" +
                        usualNameOf(counted.root()) +
                        "', so its count could not be found; make that its first member or base");
  }

  void checkSeen(SourceLocation use, QualType type) {
    const CXXRecordDecl* record = type->isPointerType() ? type->getPointeeCXXRecordDecl() : nullptr;
    const FunctionDecl* marker = countedMarkerOf(record);
    if (!marker || use.isInvalid() || !checked_.insert({fileOf(use), record}).second)
      return;
    const auto isSeen = [&](const Decl* each) { return sees(use, each->getLocation()); };
    // A subclass is known for one only by its definition.
    const CXXRecordDecl* subclass =
        declaresSameEntity(CountedType{marker}.type(), record) ? nullptr : record->getDefinition();
    if (llvm::none_of(marker->redecls(), isSeen))
      refuseUnseen(use, record, marker);
    else if (subclass && !isSeen(subclass))
      refuseUnseen(use, record, subclass);
  }

  void refuseUnseen(SourceLocation use, const CXXRecordDecl* record, const Decl* unseen) {
    const StringRef file =
        unit().sources.getFilename(unit().sources.getExpansionLoc(unseen->getLocation()));
    refuse(use, "this header does not include what makes '" + usualNameOf(record) +
                    "' counted, so other files may take its pointers for plain ones; include '" +
                    file + "' here")
        .note(unseen->getLocation(), "it is declared here");
  }

  [[nodiscard]] const FileEntry* fileOf(SourceLocation location) const {
    const SourceManager& sources = unit().sources;
    return sources.getFileEntryForID(sources.getFileID(sources.getExpansionLoc(location)));
  }

  /// A fragment includes nothing, and sees what its includer does. All files see an -include.
  bool sees(SourceLocation use, SourceLocation declared) {
    const auto [seers, isNew] = seers_.try_emplace(fileOf(declared));
    for (SmallVector<const FileEntry*> pending{seers->first}; isNew && !pending.empty();)
      if (const FileEntry* next = pending.pop_back_val(); seers->second.insert(next).second)
        llvm::append_range(pending, includers_.lookup(next));
    return seers->second.contains(fileOf(use)) || seers->second.contains(nullptr) ||
           !includesOthers_.contains(fileOf(use));
  }

  llvm::DenseMap<const FileEntry*, SmallVector<const FileEntry*>> includers_;
  llvm::DenseSet<const FileEntry*> includesOthers_;
  /// For each file, those that include it, directly or not.
  llvm::DenseMap<const FileEntry*, llvm::DenseSet<const FileEntry*>> seers_;
  llvm::DenseSet<std::pair<const FileEntry*, const CXXRecordDecl*>> checked_;
};

} // namespace

std::unique_ptr<Rule> ruleForCountedDeclarations(const Model& model, Findings& findings) {
  return std::make_unique<CountedDeclarations>(model, findings);
}

} // namespace arc_rewrite
