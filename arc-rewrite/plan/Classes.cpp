// Plans the marker by which a class is known to be managed, and is counted, while it is incomplete.
#include "model/Managed.h"
#include "plan/Planners.h"

#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class ClassPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    planKeyword(record);
    // Only a class with a name of its own can be declared ahead.
    if (!record->getIdentifier() || record->isTemplated() || record->isLocalClass() ||
        inInstantiation() || isa<ClassTemplateSpecializationDecl>(record) || !isNativeClass(record))
      return true;
    if (record->isThisDeclarationADefinition())
      planDefinition(record);
    else if (record->isFreeStanding() && !record->getFriendObjectKind())
      planForward(record);
    return true;
  }

private:
  void planDefinition(const CXXRecordDecl* record) {
    // No file can see the enclosing class without it.
    if (record->isCXXClassMember() && record->isFirstDecl())
      return;
    builder().add(SourceRange(record->getBraceRange().getEnd()),
                  MarkClass{MarkClass::Kind::Definition, record->getName().str()});
  }

  void planForward(const CXXRecordDecl* record) {
    const std::optional<TokenIndex> name = tokens().indexOf(record->getLocation());
    if (!name || !marked_.insert(record->getCanonicalDecl()).second)
      return;
    const TokenIndex semicolon = endOfDeclarator(tokens(), {*name, *name});
    builder().add(TokenRange{semicolon, semicolon},
                  MarkClass{forwardKind(record), record->getName().str(), tableFor(record)});
  }

  MarkClass::Kind forwardKind(const CXXRecordDecl* record) {
    const CXXRecordDecl* definition = record->getDefinition();
    if (record->isCXXClassMember())
      return MarkClass::Kind::NestedForward;
    if (!definition)
      return record->isExternallyVisible() ? MarkClass::Kind::Elsewhere : MarkClass::Kind::Forward;
    return unit().inDialect(definition->getLocation()) ? MarkClass::Kind::Forward
                                                       : MarkClass::Kind::Exported;
  }

  /// The names differ, so that no using-directive or inline namespace makes one ambiguous. Each
  /// class declares its table again, and Clang walks those declarations, so a table has only so
  /// many.
  unsigned tableFor(const CXXRecordDecl* record) {
    constexpr unsigned classesPerTable = 256;
    Table& table = tables_[record->getDeclContext()->getEnclosingNamespaceContext()];
    if (table.classes++ % classesPerTable == 0)
      table.number = tableCount_++;
    return table.number;
  }

  /// Compilers warn if a declaration says `class` and the definition `struct`.
  void planKeyword(const CXXRecordDecl* record) {
    const std::optional<TokenIndex> name = tokens().indexOf(record->getLocation());
    if (!name || tokens()[*name - 1].keyword != Keyword::Class)
      return;
    const CXXRecordDecl* definition = record->getDefinition();
    builder().add(TokenRange{*name - 1, *name - 1},
                  MarkClass{MarkClass::Kind::Keyword,
                            (definition ? definition : record)->getKindName().str()});
  }

  /// A namespace's newest table, and how many classes all of its tables have.
  struct Table {
    unsigned number = 0;
    unsigned classes = 0;
  };

  llvm::DenseSet<const CXXRecordDecl*> marked_;
  llvm::DenseMap<const DeclContext*, Table> tables_;
  unsigned tableCount_ = 0;
};

} // namespace

Planner plannerOfClasses(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<ClassPlanner>(plan, builder);
}

} // namespace arc_rewrite
