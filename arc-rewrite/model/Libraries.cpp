// A function's convention comes from the first of these that gives one: a line, the function that
// it overrides, the callback that it is used as, and the default of its counted type.
#include "model/Libraries.h"

#include "model/Conventions.h"
#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"

#include <clang/AST/ASTLambda.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isVerbatim(const ForeignConvention& convention) {
  return convention.effect == ForeignConvention::Effect::Verbatim;
}

/// Applies the lines to the user's functions, and to whatever the user's code names.
class LineApplier : public DialectVisitor {
public:
  LineApplier(const Unit& unit, const ConventionTable& table)
      : DialectVisitor(unit), table_(table) {}

  bool TraverseDecl(Decl* next) override {
    if (next && unit().inDialect(next->getLocation()) && macroOf(next))
      annotate(next, Annotation::Verbatim);
    if (const auto* named = dyn_cast_or_null<FunctionDecl>(next);
        named && unit().inDialect(named->getLocation()))
      describeOwn(named);
    return DialectVisitor::TraverseDecl(next);
  }

  bool VisitExpr(Expr* expression) override {
    if (const auto* construction = dyn_cast<CXXConstructExpr>(expression)) {
      describe(construction->getConstructor());
      describe(construction->getConstructor()->getInheritedConstructor().getConstructor());
    } else if (const auto* call = dyn_cast<CallExpr>(expression)) {
      describe(namesOfCallable(call->getCallee()));
    } else if (isa<DeclRefExpr, MemberExpr>(expression) && signatureOf(expression->getType())) {
      describe(namesOfCallable(expression));
    }
    return true;
  }

  void describe(ArrayRef<const NamedDecl*> names) {
    for (const NamedDecl* name : names)
      describe(name);
  }

  void describe(const NamedDecl* named) {
    if (!named || !seen_.insert(named->getCanonicalDecl()).second)
      return;
    const ConventionLine* macro = macroOf(named->getCanonicalDecl());
    const ConventionLine* line =
        macro || isFromLibrary(unit(), named) ? table_.lineFor(named) : table_.lineNaming(named);
    if (line || (macro && isa<FunctionDecl>(named)))
      attach(named, (line ? line : macro)->convention);
    else if (const auto* method = dyn_cast<CXXMethodDecl>(named))
      inherit(method);
  }

private:
  [[nodiscard]] const ConventionLine* macroOf(const Decl* declared) const {
    return table_.macroAround(unit(), declared->getBeginLoc(), isVerbatim).line;
  }

  /// A class's own `retain` and `release` have to count by hand.
  void describeOwn(const FunctionDecl* named) {
    describe(named);
    if (const auto convention = conventionOn(named); convention && convention->countsByHand())
      annotate(named, Annotation::Verbatim);
  }

  void inherit(const CXXMethodDecl* method) {
    for (const CXXMethodDecl* overridden : method->overridden_methods()) {
      describe(overridden);
      if (const std::optional<ForeignConvention> convention = conventionOn(overridden)) {
        attach(method, *convention);
        return;
      }
    }
  }

  const ConventionTable& table_;
  llvm::DenseSet<const Decl*> seen_;
};

/// Other files could call any other function, and would not know how it is used here.
bool takesConventionOfUse(const Unit& unit, const FunctionDecl* function) {
  return function && unit.inDialect(function->getLocation()) && !conventionOn(function) &&
         !patternOf(function)->isTemplated() &&
         (isLambdaCallOperator(function) || !function->isExternallyVisible());
}

/// Gives the user's functions owned results and out-parameters, where the counted type asks for it.
class DefaultApplier : public DialectVisitor {
public:
  using DialectVisitor::DialectVisitor;

  bool VisitFunctionDecl(FunctionDecl* named) override {
    // Library code calls other operators, and would not take a reference from them.
    if (conventionOn(named) || isFromLibrary(unit(), named) ||
        (!named->getIdentifier() && named->getOverloadedOperator() != OO_Call))
      return true;
    ForeignConvention convention;
    // A template has one text, which must suit other types too.
    const FunctionDecl* pattern = patternOf(named);
    const bool isOpen =
        pattern->getReturnType()->isDependentType() || pattern->getReturnType()->isUndeducedType();
    if (isReturnedOwned(named->getReturnType()) && !(isOpen && named->getIdentifier()))
      convention.result = ForeignConvention::Result::Owned;
    for (const auto [index, parameter] : llvm::enumerate(named->parameters()))
      if (named->getIdentifier() && !patternOf(parameter)->getType()->isDependentType() &&
          ownershipOf(unit(), parameter) == Ownership::Autoreleasing &&
          isReturnedOwned(parameter->getType()->getPointeeType()))
        convention.roles.emplace_back(index + 1, Role::InOut);
    if (convention.givesReference() || !convention.roles.empty())
      attach(named, convention);
    return true;
  }
};

} // namespace

Libraries::Libraries(const Unit& unit) : types(markCountedTypes(unit.context)) {
  if (types.empty())
    return;
  conventions.read(unit);
  for (const CountedType& each : types)
    if (each.type() && declaresSameEntity(each.type(), each.root()))
      if (const ConventionLine* line = conventions.lineNaming(each.root()))
        attach(each.root(), line->convention);
  LineApplier lines(unit, conventions);
  lines.run();
  callbacks = findCallbacks(unit);
  for (const Callback& callback : callbacks) {
    lines.describe(callback.destinations);
    lines.describe(namesOfCallable(callback.value));
    const std::optional<ForeignConvention> wanted = conventionAmong(callback.destinations);
    if (wanted && takesConventionOfUse(unit, callback.function))
      attach(callback.function, *wanted);
  }
  DefaultApplier(unit).run();
}

} // namespace arc_rewrite
