// Refuses words of the dialect in places where they would do nothing. Qualifiers.cpp has the
// qualifiers.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/Attr.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Where the word belongs, or nothing if this rule does not ask.
StringRef properPlace(Keyword keyword) {
  switch (keyword) {
  case Keyword::Bridge:
  case Keyword::BridgeRetained:
  case Keyword::BridgeTransfer:
    return "first in a C-style cast, as in '(__bridge void*)object'";
  case Keyword::ReturnsRetained:
  case Keyword::ReturnsNotRetained:
    return "before a function that returns a managed pointer";
  case Keyword::Consumed:
    return "before a managed pointer parameter in a function's own declaration";
  case Keyword::Pool:
    return "before a statement in braces";
  case Keyword::Property:
    return "before a field that is a managed pointer";
  default:
    return {};
  }
}

class MisplacedObjects : public Rule {
public:
  using Rule::Rule;

  bool VisitCStyleCastExpr(CStyleCastExpr* cast) override {
    if (const std::optional<TokenIndex> bridge = findBridge(tokens(), cast))
      placed_.insert(*bridge);
    return true;
  }

  bool VisitCompoundStmt(CompoundStmt* body) override {
    if (const std::optional<TokenIndex> pool = findPool(tokens(), body); pool && !isBody(body))
      placed_.insert(*pool);
    return true;
  }

  bool VisitFunctionDecl(FunctionDecl* named) override {
    if (mayBeManagedPointer(named->getReturnType()))
      placeAnnotations(named, {Keyword::ReturnsRetained, Keyword::ReturnsNotRetained});
    placeParameters(named->parameters());
    return true;
  }

  bool VisitBlockDecl(BlockDecl* block) override {
    placeParameters(block->parameters());
    return true;
  }

  bool VisitFieldDecl(FieldDecl* field) override {
    if (mayBeManagedPointer(field->getType()))
      placeAnnotations(field, {Keyword::Property});
    return true;
  }

private:
  void finish() override {
    // An error of Clang's may have cost the AST the place that a word was in.
    if (unit().reporter.hasErrors())
      return;
    for (const TokenIndex word : tokens().keywords()) {
      const StringRef place = properPlace(tokens()[word].keyword);
      if (!place.empty() && !placed_.contains(word) && unit().inDialect(tokens()[word].location))
        refuse(findings().writtenRange(word),
               quoted(word) + " would do nothing here; it belongs " + place);
    }
  }

  [[nodiscard]] bool isBody(const CompoundStmt* statement) const {
    const Stmt* body = function() ? function()->getBody() : nullptr;
    if (const auto* coroutine = dyn_cast_or_null<CoroutineBodyStmt>(body))
      body = coroutine->getBody();
    return statement == body;
  }

  void placeParameters(ArrayRef<ParmVarDecl*> parameters) {
    for (const ParmVarDecl* parameter : parameters)
      if (mayBeManagedPointer(parameter->getType()))
        placeAnnotations(parameter, {Keyword::Consumed});
  }

  void placeAnnotations(const Decl* annotated, ArrayRef<Keyword> keywords) {
    for (const auto* attribute : annotated->specific_attrs<AnnotateAttr>())
      if (const std::optional<TokenIndex> word = tokens().indexOf(attribute->getLocation());
          word && llvm::is_contained(keywords, tokens()[*word].keyword))
        placed_.insert(*word);
  }

  llvm::DenseSet<TokenIndex> placed_;
};

} // namespace

std::unique_ptr<Rule> ruleForPlacement(const Model& model, Findings& findings) {
  return std::make_unique<MisplacedObjects>(model, findings);
}

} // namespace arc_rewrite
