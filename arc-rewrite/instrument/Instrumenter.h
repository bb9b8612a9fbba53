// The parts of instrumenting. Each is in the file of its name.
#pragma once

#include "model/DialectVisitor.h"
#include "plan/Plan.h"
#include "render/Edit.h"

#include <vector>

namespace arc_rewrite {

void instrumentFields(const Plan& plan, std::vector<Edit>& edits);
void instrumentObjects(const Plan& plan, std::vector<Edit>& edits);
void instrumentUses(const Plan& plan, std::vector<Edit>& edits);
void instrumentClosures(const Plan& plan, std::vector<Edit>& edits);
void instrumentEndings(const Plan& plan, std::vector<Edit>& edits);

/// Visits only what runs. A change to any other expression could change a signature.
class ExpressionInstrumenter : public DialectVisitor {
public:
  explicit ExpressionInstrumenter(const Unit& unit) : DialectVisitor(unit) {
    skipUnevaluatedOperands();
  }

protected:
  /// Nothing if the expression has no text that may be edited. That is no reason to refuse it.
  [[nodiscard]] std::optional<TokenRange> rangeOf(const clang::Expr* expression) const;
};

} // namespace arc_rewrite
