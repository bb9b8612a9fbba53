#include "optimise/Witnesses.h"

#include "model/Library.h"
#include "model/Ownership.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class WitnessFinder : public ConstDynamicRecursiveASTVisitor {
public:
  /// The implicit code has a range's iterators, and the values of structured bindings.
  explicit WitnessFinder(const Unit& unit) : unit_(unit) { ShouldVisitImplicitCode = true; }

  [[nodiscard]] SourceLocation last() const { return last_; }

  bool TraverseLambdaExpr(const LambdaExpr*) override { return true; }
  bool TraverseBlockExpr(const BlockExpr*) override { return true; }
  bool TraverseCXXRecordDecl(const CXXRecordDecl*) override { return true; }

  bool VisitVarDecl(const VarDecl* variable) override {
    if (latest_.isInvalid() ||
        unit_.sources.isBeforeInTranslationUnit(latest_, variable->getLocation()))
      latest_ = variable->getLocation();
    return note(variable->getType());
  }

  bool VisitMaterializeTemporaryExpr(const MaterializeTemporaryExpr* temporary) override {
    return !temporary->getExtendingDecl() || note(temporary->getType());
  }

private:
  [[nodiscard]] bool endsInUserCode(QualType type) const {
    const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    // By its end a closure may be the last to hold what it captured, whose destructor then runs.
    if (record && record->isLambda() && mayHoldCountedSlot(unit_, type))
      return true;
    // If a standard class's destructor could run the user's, its declaration is not quiet.
    return record && record->hasDefinition() && !record->hasTrivialDestructor() &&
           !isStandard(record);
  }

  bool note(QualType type) {
    if (endsInUserCode(type))
      last_ = latest_;
    return true;
  }

  const Unit& unit_;
  /// The latest variable so far, which is met before the temporaries that it keeps.
  SourceLocation latest_;
  SourceLocation last_;
};

} // namespace

SourceLocation lastWitnessIn(const Unit& unit, const Stmt* statement) {
  WitnessFinder finder(unit);
  finder.TraverseStmt(statement);
  return finder.last();
}

} // namespace arc_rewrite
