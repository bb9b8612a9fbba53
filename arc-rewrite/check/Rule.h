// What the rules that walk the AST have in common.
#pragma once

#include "check/Findings.h"
#include "model/DialectVisitor.h"
#include "model/Model.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {

class Rule : public DialectVisitor {
public:
  Rule(const Model& model, Findings& findings)
      : DialectVisitor(model.unit), model_(model), findings_(findings) {}

  /// A template argument is judged where it was written.
  bool TraverseSubstNonTypeTemplateParmExpr(clang::SubstNonTypeTemplateParmExpr*) override {
    return true;
  }

protected:
  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const TokenStream& tokens() const { return unit().tokens; }
  [[nodiscard]] Findings& findings() const { return findings_; }

  Finding& refuse(clang::SourceRange where, const llvm::Twine& message) const {
    return findings_.refuse(where, message, declaration());
  }

  template <class Subject> [[nodiscard]] std::string quoted(Subject subject) const {
    return findings_.quoted(subject);
  }

private:
  const Model& model_;
  Findings& findings_;
};

/// A rule about what a program does, which operands that are never evaluated cannot break.
class CodeRule : public Rule {
public:
  CodeRule(const Model& model, Findings& findings) : Rule(model, findings) {
    skipUnevaluatedOperands();
  }
};

} // namespace arc_rewrite
