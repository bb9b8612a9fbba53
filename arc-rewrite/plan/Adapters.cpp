#include "plan/Adapters.h"

#include "plan/CallableTypes.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {

void Adapters::note(const Expr* expression, const Call& call, bool inInstantiation) {
  const bool isOnTheWay = copies_.contains(expression);
  for (const auto [index, argument] : llvm::enumerate(call.arguments)) {
    const std::optional<AdaptCallable::Form> form = callables_.adapterFor(call, argument);
    const Expr* written = argument.value->IgnoreUnlessSpelledInSource();
    const QualType type = argument.value->getType();
    if (!inInstantiation) {
      if (form && settled_.insert(written->getSourceRange()).second)
        builder_.add(written->getSourceRange(), AdaptCallable{*form});
      continue;
    }
    // A conversion to a class has the same text, and its constructor is the use.
    const bool isConverted =
        type->isRecordType() && !ASTContext::hasSameUnqualifiedType(type, written->getType());
    if (isOnTheWay || isConverted)
      continue;
    if (isa<CXXConstructExpr>(argument.value->IgnoreImplicit()) &&
        argument.value->IgnoreImplicit() != written)
      copies_.insert(argument.value->IgnoreImplicit());
    if (const auto subject = subjectOf(type))
      uses_[written->getSourceRange()].push_back(
          {expression, index, type, *subject, form, form && isUnsafeUnadapted(type)});
  }
  if (callables_.makesCallableFromMember(call))
    builder_.add(expression->getSourceRange(), AdaptCallable{});
  if (callables_.asksForAdaptedTarget(call))
    model_.unit.reporter.refuse(
        expression->getSourceRange(),
        "a 'std::function' holds this callable inside an adapter, so 'target' "
        "would not find it; keep a copy of it yourself");
}

void Adapters::finish() {
  using Subject = AdaptCallable::Subject;
  for (auto& [range, uses] : uses_) {
    if (settled_.contains(range))
      continue;
    setPlainObjectsApart(uses);
    for (const Subject subject :
         {Subject::Object, Subject::PlainObject, Subject::Function, Subject::Block})
      addForSubject(range, uses, subject);
  }
}

/// Narrows the adapter to the plain objects, unless an overloaded one wants it too. Any other
/// object with one signature passes owning types, as a lambda does.
void Adapters::setPlainObjectsApart(MutableArrayRef<Use> uses) const {
  using Subject = AdaptCallable::Subject;
  auto objects =
      llvm::make_filter_range(uses, [](const Use& use) { return use.subject == Subject::Object; });
  const auto isAdapted = [](const Use& use) { return use.form.has_value(); };
  const auto isAdaptedOverloads = [&](const Use& use) {
    return use.form && !onlyCallOperatorOf(model_.unit, use.type);
  };
  if (llvm::none_of(objects, isAdapted) || llvm::all_of(objects, isAdapted) ||
      llvm::any_of(objects, isAdaptedOverloads))
    return;
  for (Use& use : objects)
    if (isPlainObject(model_, use.type))
      use.subject = Subject::PlainObject;
    else
      use.form.reset();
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
  const bool areAlike = llvm::all_of(alike, [&](const Use& use) { return use.form == form; });
  // Objects that want no adapter are given one only for the sake of another's safety.
  if (!areAlike && alike.begin()->type->isRecordType() &&
      llvm::none_of(alike, [](const Use& use) { return use.dependsOnIt; }))
    return;
  if (!areAlike && form == Form::InPlacePlain) // Another object could need the slots.
    form = Form::InPlace;
  const bool fitsAll =
      areAlike || llvm::all_of(alike, [&](const Use& use) {
        const std::optional<Call> call = Call::of(use.call);
        return call && callables_.tolerates(*call, call->arguments[use.index], *form);
      });
  if (!fitsAll)
    model_.unit.reporter.refuse(range,
                                "this needs an adapter in one instantiation of the template, and "
                                "must reach the library as it is in another; choose between the "
                                "two with 'if constexpr' or an overload, or pass a lambda");
  else if (const std::optional<TokenRange> tokens = builder_.locate(range))
    builder_.append(*tokens, AdaptCallable{*form, subject});
}

} // namespace arc_rewrite
