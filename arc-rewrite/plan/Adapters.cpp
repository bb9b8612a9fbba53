#include "plan/Adapters.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isCopy(const Call& call) {
  const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(call.callee);
  return constructor && constructor->isCopyOrMoveConstructor();
}

} // namespace

void Adapters::note(const Expr* expression, const Call& call, bool inInstantiation) {
  for (const auto [index, argument] : llvm::enumerate(call.arguments)) {
    const std::optional<AdaptCallable::Form> form = callables_.adapterFor(call, argument);
    const Expr* written = argument.value->IgnoreUnlessSpelledInSource();
    // A copy or a conversion on the way has the same text, and is not a use of its own.
    const bool isUse =
        !isCopy(call) &&
        (!argument.value->getType()->isRecordType() ||
         ASTContext::hasSameUnqualifiedType(argument.value->getType(), written->getType()));
    if (form || (inInstantiation && isUse))
      uses_[written->getSourceRange()].push_back(
          {expression, index, subjectOf(argument.value->getType()), form});
  }
  if (callables_.makesCallableFromMember(call))
    builder_.add(expression->getSourceRange(), AdaptCallable{});
  if (callables_.asksForAdaptedTarget(call))
    unit_.reporter.refuse(expression->getSourceRange(),
                          "a 'std::function' holds this callable inside an adapter, so 'target' "
                          "would not find it; keep a copy of it yourself");
}

void Adapters::finish() {
  using Subject = AdaptCallable::Subject;
  for (const auto& [range, uses] : uses_) {
    const std::optional<AdaptCallable::Form> first = uses.front().form;
    if (llvm::any_of(uses, [&](const Use& use) { return use.form != first; }))
      for (const Subject subject : {Subject::Object, Subject::Function, Subject::Block})
        addForSubject(range, uses, subject);
    else if (first)
      builder_.add(range, AdaptCallable{*first});
  }
}

void Adapters::addForSubject(SourceRange range, ArrayRef<Use> uses,
                             AdaptCallable::Subject subject) {
  using Form = AdaptCallable::Form;
  const auto alike =
      llvm::make_filter_range(uses, [&](const Use& use) { return use.subject == subject; });
  std::optional<Form> form;
  for (const Use& use : alike)
    if (use.form && form != Form::OrEmpty)
      form = use.form;
  if (!form)
    return;
  if (form == Form::InPlacePlain) // Another object could need the slots.
    form = Form::InPlace;
  const bool fitsAll = llvm::all_of(alike, [&](const Use& use) {
    const std::optional<Call> call = Call::of(use.call);
    return call && callables_.tolerates(*call, call->arguments[use.index], *form);
  });
  if (!fitsAll)
    unit_.reporter.refuse(range, "the library may use a copy of this in one instantiation of the "
                                 "template, and needs the object itself in another; choose "
                                 "between the two with 'if constexpr' or an overload");
  else if (const std::optional<TokenRange> tokens = builder_.locate(range))
    builder_.append(*tokens, AdaptCallable{*form, subject});
}

} // namespace arc_rewrite
