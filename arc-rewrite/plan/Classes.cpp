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
    const std::string name = record->getName().str();
    if (record->isThisDeclarationADefinition()) {
      builder().add(SourceRange(record->getBraceRange().getEnd()),
                    MarkClass{MarkClass::Kind::Definition, name});
    } else if (const auto last = tokens().indexOf(record->getLocation());
               last && record->isFreeStanding() && !record->getFriendObjectKind()) {
      const TokenIndex semicolon = endOfDeclarator(tokens(), {*last, *last});
      builder().add(TokenRange{semicolon, semicolon}, MarkClass{forwardKind(record), name});
    }
    return true;
  }

private:
  MarkClass::Kind forwardKind(const CXXRecordDecl* record) {
    const CXXRecordDecl* definition = record->getDefinition();
    if (record->isCXXClassMember())
      return MarkClass::Kind::NestedForward;
    if (!definition)
      return record->isExternallyVisible() ? MarkClass::Kind::Elsewhere : MarkClass::Kind::Forward;
    const bool exports =
        !unit().inDialect(definition->getLocation()) && exported_.insert(definition).second;
    return exports ? MarkClass::Kind::Exported : MarkClass::Kind::Forward;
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

  llvm::DenseSet<const CXXRecordDecl*> exported_;
};

} // namespace

void planClasses(const Plan& plan, PlanBuilder& builder) { ClassPlanner(plan, builder).run(); }

} // namespace arc_rewrite
