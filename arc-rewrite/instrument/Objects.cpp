// Gives each `new` its line.
#include "instrument/Instrumenter.h"
#include "model/Managed.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/ExprCXX.h>

#include <set>

using namespace clang;

namespace arc_rewrite {
namespace {

class ObjectFinder : public ExpressionInstrumenter {
public:
  explicit ObjectFinder(const Unit& unit) : ExpressionInstrumenter(unit), places_(unit) {}

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    if (!inPattern() && isManagedPointer(made->getType()) && rangeOf(made))
      if (const std::optional<TokenRange> range = places_.locate(made->getSourceRange()))
        made_.insert(*range);
    return true;
  }

  [[nodiscard]] const std::set<TokenRange>& made() const { return made_; }

private:
  /// Knows where a `new` ends in an instantiation.
  const PlanBuilder places_;
  std::set<TokenRange> made_;
};

} // namespace

void instrumentObjects(const Plan& plan, std::vector<Edit>& edits) {
  ObjectFinder finder(plan.model.unit);
  finder.run();
  for (const TokenRange range : finder.made())
    edits.push_back({Edit::Kind::Wrap, range, {"(arc::instrumented::Making(ARC_HERE) >> "}, {")"}});
}

} // namespace arc_rewrite
