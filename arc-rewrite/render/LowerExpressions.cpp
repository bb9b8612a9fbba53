// Spells the operations on expressions, other than transfers and closures.
#include "render/Lowerer.h"

namespace arc_rewrite {
namespace {

std::string nameOf(AdaptCallable::Form form) {
  switch (form) {
  case AdaptCallable::Form::ByCopy:
    return "adapt";
  case AdaptCallable::Form::InPlace:
    return "adaptInPlace";
  case AdaptCallable::Form::InPlacePlain:
    return "adaptInPlace<arc::Lending::Plain>";
  case AdaptCallable::Form::Lasting:
    return "adaptLasting";
  case AdaptCallable::Form::OrEmpty:
    return "orEmpty";
  }
  llvm_unreachable("unknown form of adapter");
}

std::string nameOf(AdaptCallable::Subject subject) {
  switch (subject) {
  case AdaptCallable::Subject::Object:
    return "ifObject";
  case AdaptCallable::Subject::PlainObject:
    return "ifPlainObject";
  case AdaptCallable::Subject::Function:
    return "ifFunction";
  case AdaptCallable::Subject::Block:
    return "ifBlock";
  }
  llvm_unreachable("unknown kind of callable");
}

const char* outParameterFor(Role role) {
  switch (role) {
  case Role::Out:
    return "arc::ownedOutParameter(";
  case Role::InOut:
    return "arc::inOutParameter(";
  case Role::BorrowedOut:
    return "arc::borrowedOutParameter(";
  default:
    return "arc::outParameter(";
  }
}

} // namespace

void Lowerer::lower(TokenRange range, const DropKeyword&) { erase(range); }

void Lowerer::lower(TokenRange range, const AskOfBothForms&) {
  replace(range, {"arc::traits::" + unit_.tokens.spelling(range.last).str()});
}

void Lowerer::lower(TokenRange range, const Literal&) {
  if (unit_.tokens[range.first].keyword == Keyword::Box) {
    replace(range.first, "arc::box");
    return;
  }
  for (TokenIndex index = range.first; index <= range.last; ++index)
    if (unit_.tokens[index].keyword == Keyword::Literal)
      replace(index, unit_.tokens.spelling(index).drop_front().str());
  const bool isString = unit_.tokens.spelling(range.first).ends_with("\"");
  wrap(range, {isString ? "ARC_STRING(" : "arc::box(", ")"});
}

void Lowerer::lower(TokenRange range, const RenameParameter& rename) {
  if (rename.replaces)
    replace(range, {rename.name});
  else
    insertBefore(range.first, {" " + rename.name});
}

void Lowerer::lower(TokenRange range, const UseShared& use) {
  wrap(range, use.forType ? Surround{"", ".declared"} : Surround{"(*", ")"});
}

void Lowerer::lower(TokenRange range, const EndSlot& end) {
  erase({end.slot.last + 1, range.last});
  wrap(range, {end.throughPointer ? "arc::endSlot(*" : "arc::endSlot(", ")"});
}

void Lowerer::lower(TokenRange range, const ClearFirst& clear) {
  wrap(range, {"(arc::startNil(" + clear.variable + "), ", ")"});
}

void Lowerer::lower(TokenRange range, ImpliedThis receiver) {
  wrap(range,
       {receiver == ImpliedThis::Held ? "(arc::retainObject(), *this)." : "arc::retain(this)->",
        ""});
}

void Lowerer::lower(TokenRange range, ImpliedConversion conversion) {
  wrap(range,
       {conversion == ImpliedConversion::Always ? "arc::convert(" : "(arc::ConvertIfManaged(), ",
        ")"});
}

void Lowerer::lower(TokenRange range, AccessAtomically access) {
  wrap(range,
       {access == AccessAtomically::Read ? "arc::readAtomically(" : "arc::writeAtomically(", ")"});
}

void Lowerer::lower(TokenRange range, const ImpliedArrows& arrows) {
  wrap(range, {}, Text(arrows.count, ".operator->()"));
}

void Lowerer::lower(TokenRange range, const NameConstruction& construction) {
  wrap(range, {"(arc::constructing<", quote(construction.type), ">() >> "}, {")"});
}

void Lowerer::lower(TokenRange range, const TagAwareCast& cast) {
  switch (cast.syntax) {
  case TagAwareCast::Syntax::Dynamic:
    replace(range.first, "arc::dynamicCast");
    break;
  case TagAwareCast::Syntax::Static:
    replace(range.first, "arc::staticCast");
    break;
  case TagAwareCast::Syntax::CStyle:
    replace(range.first, "arc::staticCast<");
    replace(cast.operand.first - 1, ">(");
    wrap(range, {"", ")"});
    break;
  case TagAwareCast::Syntax::Functional:
    wrap({range.first, cast.operand.first - 2}, {"arc::staticCast<", ">"});
    break;
  }
}

void Lowerer::lower(TokenRange range, const HoldObject& hold) {
  wrap(range, {hold.consumed ? "(arc::consumeObject(), " : "(arc::retainObject(), ", ")"});
}

void Lowerer::lower(TokenRange range, const SlotOrValue& argument) {
  if (argument.callee)
    wrap(range, {"(arc::AsValue(), (arc::ReadFor<decltype((", quote(*argument.callee), "))>(), "},
         {"))"});
  else
    wrap(range, {"(arc::AsParameter(), ", ")"});
}

void Lowerer::lower(TokenRange range, const PassSlot&) {
  wrap(range, {"(arc::AsSlot(), (arc::HoldArgument(), ", "))"});
}

void Lowerer::lower(TokenRange range, const AwaitInPlace&) {
  wrap(range, {"arc::awaitInPlace(", ")"});
}

void Lowerer::lower(TokenRange range, const GuardHandOver& guard) {
  wrap(range, {"(arc::HandOver(" + std::to_string(guard.arguments) + "), ", ")"});
}

void Lowerer::lower(TokenRange range, const NoteEvaluated&) {
  wrap(range, {"arc::HandOver::evaluated(", ")"});
}

void Lowerer::lower(TokenRange range, const Store& store) {
  wrap(store.slot, {"", ","});
  erase({store.slot.last + 1, store.slot.last + 1});
  wrap(range, {store.ownership == Ownership::Weak ? "arc::storeWeak(" : "arc::storeStrong(", ")"});
}

void Lowerer::lower(TokenRange range, MoveLate moment) {
  switch (moment) {
  case MoveLate::AtStore:
    wrap(range, {"(arc::moveAtStore(), ", ")"});
    break;
  case MoveLate::AtUse:
    wrap(range, {"(arc::moveAtUse(), ", ")"});
    break;
  case MoveLate::AtEnd:
    wrap(range, {"(arc::moveAtEnd(), ", ")"});
    break;
  case MoveLate::Never:
    wrap(range, {"(arc::AsLvalue(), ", ")"});
    break;
  }
}

void Lowerer::lower(TokenRange range, const KeepTemporary&) {
  wrap(range, {"(arc::keepTemporary(), ", ")"});
}

void Lowerer::lower(TokenRange range, const LendCopy&) { wrap(range, {"(arc::AsLvalue(), ", ")"}); }

void Lowerer::lower(TokenRange range, const AsSlotType&) {
  wrap(range, {"(arc::asSlotType(), ", ")"});
}

void Lowerer::lower(TokenRange range, const AddConst&) { wrap(range, {"arc::toConst(", ")"}); }

void Lowerer::lower(TokenRange range, const AdaptCallable& adapter) {
  const std::string name = nameOf(adapter.form);
  wrap(range, adapter.only ? Surround{"(arc::" + nameOf(*adapter.only) + "::" + name + "(), ", ")"}
                           : Surround{"arc::" + name + "(", ")"});
}

void Lowerer::lower(TokenRange range, const ConvertInBraces& convert) {
  wrap(range, convert.isComma ? Surround{"{(", ")}"} : Surround{"{", "}"});
}

void Lowerer::lower(TokenRange range, const PickAlternative&) {
  wrap(range, {"(arc::pickAlternative(), ", ")"});
}

void Lowerer::lower(TokenRange range, LendElements lending) {
  wrap(range, {lending == LendElements::OfRange ? "arc::lendElements(" : "arc::lendSecond(", ")"});
}

void Lowerer::lower(TokenRange range, const AcceptSlots&) {
  insertBefore(range.first, {"ARC_ACCEPT_SLOTS "});
}

void Lowerer::lower(TokenRange range, const OutParameter& parameter) {
  wrap(range, {outParameterFor(parameter.role), parameter.undecided ? ")" : ").get()"});
}

void Lowerer::lower(TokenRange range, const LendSlots&) { wrap(range, {"arc::lendSlots(", ")"}); }

void Lowerer::lower(TokenRange range, const Pledge&) { wrap(range, {"arc::pledge(", ").get()"}); }

void Lowerer::lower(TokenRange range, const SettlePledges& settle) {
  const std::string function = settle.succeedsWithZero ? "consumedIfZero(" : "consumedIfNonzero(";
  wrap(range, {"arc::" + function + std::to_string(settle.arguments) + ", ", ")"});
}

void Lowerer::lower(TokenRange range, const WriteBack& writeBack) {
  const std::string count = std::to_string(writeBack.parameters);
  switch (writeBack.result) {
  case WriteBack::Result::Void:
    wrap(range, {"(", ", arc::writeBack(" + count + "))"});
    break;
  case WriteBack::Result::Value:
    wrap(range, {"arc::writeBack(" + count + ", ", ")"});
    break;
  case WriteBack::Result::Temporary:
    wrap(range, {"arc::writeBackInPlace(" + count + ", ", ")"});
    break;
  }
}

/// `weak->call(x);` becomes `{ if (auto arcTarget = weak) arcTarget->call(x); }`.
void Lowerer::lower(TokenRange range, const SkipIfNil& skip) {
  // Parentheses around the callee would straddle the condition.
  for (TokenIndex opening = range.first; opening < skip.receiver.first; ++opening)
    for (const TokenIndex each : {opening, matchingBracket(unit_.tokens, opening)})
      erase({each, each});
  const std::string test = skip.generic ? "arc::ifManaged::isSet(arcTarget)" : "arcTarget";
  const std::string inCondition = skip.generic ? "; " + test : "";
  const char* block = skip.generic ? "(arc::Callee(), arcTarget)" : "(*arcTarget)";
  const std::string target = skip.callsBlock ? block : "arcTarget";
  wrap(skip.receiver,
       {"",
        (skip.isStatement ? inCondition : ", [&](auto& arcTarget) { if (" + test) + ") " + target});
  Text otherwise;
  for (const auto& [argument, isConsumed] : skip.effects)
    otherwise.insert(otherwise.end(),
                     {otherwise.empty() ? " else { " : " ",
                      isConsumed ? "arc::release(" : "(void)(", quote(argument), ");"});
  otherwise.emplace_back(skip.effects.empty() ? " }" : " } }");
  if (skip.isStatement) {
    wrap({range.first, range.last + 1}, {"{ if (auto&& arcTarget = "}, std::move(otherwise));
    return;
  }
  otherwise.insert(otherwise.begin(), ";");
  otherwise.emplace_back(")");
  wrap(range, {"arc::withTarget("}, std::move(otherwise));
}

} // namespace arc_rewrite
