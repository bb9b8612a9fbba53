// Spells what happens when functions, loops and other scopes are entered and left.
#include "plan/PlanBuilder.h"
#include "render/Lowerer.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/Support/FormatVariadic.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Of a coroutine's parameter in its lambda, and of the argument. They take a name and an ellipsis.
std::pair<const char*, const char*> formatsOf(const Prologue::Coroutine::Parameter& parameter) {
  if (parameter.isReceived)
    return {", [[maybe_unused]] arc::Received<decltype({0})>{1} {0}",
            ", arc::relay<decltype({0})>({0}){1}"};
  return {parameter.isWeak ? ", arc::Weak<arc::Pointee<decltype({0})>>{1} {0}"
                           : ", [[maybe_unused]] decltype({0}){1} {0}",
          parameter.heldByFrame ? ", arcFrame.hold({0}){1}"
                                : ", static_cast<decltype({0})&&>({0}){1}"};
}

} // namespace

/// A guard is named after its line, unless that would not be enough to tell it from another.
std::string Lowerer::atExit(TokenIndex where, const std::string& call) {
  const SourceLocation location = unit_.tokens[where].location;
  const auto [file, offset] = unit_.sources.getDecomposedExpansionLoc(location);
  if (location.isFileID() &&
      linesWithGuards_.insert({file, unit_.sources.getLineNumber(file, offset)}).second)
    return " ARC_AT_EXIT(" + call + ");";
  return " ARC_AT_EXIT_N(" + std::to_string(++numberedGuards_) + ", " + call + ");";
}

std::string Lowerer::temporariesOf(TokenRange loop) const {
  const SourceLocation location = unit_.tokens[loop.first].location;
  return "arcRange" + std::to_string(unit_.sources.getExpansionLineNumber(location));
}

void Lowerer::lower(TokenRange range, const Pool& pool) {
  const std::string name = "arcPool" + (pool.depth == 0 ? "" : std::to_string(pool.depth + 1));
  const TokenIndex brace = range.last + 1;
  erase(range);
  insertAfter(brace, {" void* " + name + " = arc::autoreleasePoolPush();" +
                      atExit(brace, "arc::autoreleasePoolPop(" + name + ")")});
}

void Lowerer::lower(TokenRange range, const StartNil& start) {
  insertBefore(range.first, {start.isArray ? " = {}" : " = nullptr"});
}

void Lowerer::lower(TokenRange range, const ReleaseAtExit& release) {
  insertAfter(range.last, {atExit(range.last, "arc::release(" + release.name + ")")});
}

void Lowerer::declareResult(TokenRange body, const std::string& type) {
  resultHolders_[body] = " arc::" + type + " arcResult;";
  prologues_.try_emplace(body);
}

void Lowerer::lower(TokenRange range, const InitialiseLate& late) {
  if (late.body)
    declareResult(*late.body, "LateValue");
  const std::string holder = late.body ? "(arcResult" : "(arc::LateValue()";
  wrap(range, {holder + (late.hasWrittenType ? ".converted(), " : ".deduced(), "), ")"});
}

void Lowerer::lower(TokenRange range, const ForgetResult& forget) {
  declareResult(forget.body, forget.isLate ? "LateValue" : "UncertainResult");
  wrap(range, {"{ arcResult.forget(); ", " }"});
}

void Lowerer::lower(TokenRange range, const ReleaseOnFailure& release) {
  std::string handler = " catch (...) {";
  for (const std::string& name : llvm::reverse(release.names))
    handler += " arc::release(" + name + ");";
  wrap(range, {"try ", handler + " }"});
}

void Lowerer::lower(TokenRange range, const Shelter& shelter) {
  if (shelter.isBlock)
    wrapInLambda(range, shelter, 0);
  else
    shelters_[range].planned = shelter;
}

void Lowerer::wrapInLambda(TokenRange range, const Shelter& shelter, unsigned temporaries) {
  const std::string head = temporaries > 0 ? "[&](auto&& arcKept)" : "[&]()";
  const std::string holder =
      temporaries > 0 ? "arc::Temporaries<" + std::to_string(temporaries) + ">()" : "";
  wrap(range, {head + (shelter.givesReference ? " -> decltype(auto)" : "") +
                   (shelter.givesTruth ? " { return bool(" : " { return (") + shelter.typeName,
               "); }(" + holder + ")"});
}

void Lowerer::lower(TokenRange range, const InitialiseEarly&) {
  insertAfter(range.last, {" ARC_INITIALISE_EARLY"});
}

void Lowerer::lower(TokenRange range, const ReleaseInOrder& release) {
  for (const std::string& name : release.names)
    insertAfter(range.last, {(release.isInline ? " inline" : " static") +
                             (" ARC_RELEASE_IN_ORDER(" + name + ");")});
}

void Lowerer::lower(TokenRange range, const LoopVariable& variable) {
  const std::string element = shadowedName(variable.name);
  // Forwarding lets an element that the iterator made for us be moved.
  const bool forwards = variable.transfer.generic || variable.transfer.source == Source::Resumed ||
                        sharedElements_.contains(range.last + 1);
  std::string value =
      forwards ? "static_cast<decltype(" + element + ")>(" + element + ")" : element;
  if (variable.followedInBody) {
    wrap(*variable.followedInBody, {"arc::Positions{(", ")}"});
    value = "*" + element;
  }
  value = spell(variable.transfer).around(value);
  if (variable.addsConst)
    value = "arc::toConst(" + value + ")";
  const std::string guard = variable.releasedAtExit
                                ? atExit(variable.body.first, "arc::release(" + variable.name + ")")
                                : "";
  erase(range);
  insertBefore(range.last + 1, {"auto&& " + element + " "});
  const auto& [before, after] =
      sharedElements_.try_emplace(range.last + 1, Text{" = "}, Text{}).first->second;
  wrap(variable.body,
       Text{"{ ", quote(range)} + before + Text{value} + after + Text{";" + guard + " "}, {" }"});
}

/// The inner loop runs once, so that `continue` reaches the increment and `break` does not.
void Lowerer::lower(TokenRange range, const LoopCondition& loop) {
  const std::string broke =
      "arcBroke" +
      std::to_string(unit_.sources.getExpansionLineNumber(unit_.tokens[range.first].location));
  wrap(loop.declaration, {";) if (", ") { bool " + broke + " = true; for (; " + broke});
  wrap(loop.increment, {broke + " = false, (void)(", ")"});
  wrap(range, {"{ ", " if (" + broke + ") break; } else break; }"});
}

void Lowerer::lower(TokenRange range, const Prologue& prologue) { prologues_[range] = prologue; }

void Lowerer::lower(TokenRange range, const HoldFromHere& hold) {
  const std::string statements =
      "arc::retain(" + hold.name + ");" + atExit(range.first, "arc::release(" + hold.name + ")");
  wrap(range,
       hold.needsBraces ? Surround{"{ " + statements + " ", " }"} : Surround{statements + " ", ""});
}

void Lowerer::lower(TokenRange range, const MarkConvention& mark) {
  switch (mark.kind) {
  case MarkConvention::Kind::OwnedResult:
    insertBefore(range.first, {"ARC_OWNED_RESULT "});
    break;
  case MarkConvention::Kind::BorrowedResult:
    insertBefore(range.first, {"ARC_BORROWED_RESULT "});
    break;
  case MarkConvention::Kind::TakesOffers:
    insertBefore(range.first, {"ARC_TAKES_OFFERS "});
    break;
  }
}

/// A function-try-block has no braces of its own.
void Lowerer::beginScope(TokenRange body, const std::string& statements) {
  if (unit_.tokens[body.first].kind == tok::l_brace)
    insertAfter(body.first, {statements});
  else
    wrap(body, {"{" + statements + " ", " }"});
}

void Lowerer::lowerCoroutine(TokenRange body, const Prologue::Coroutine& coroutine) {
  std::string parameters;
  std::string arguments;
  for (const Prologue::Coroutine::Parameter& parameter : coroutine.parameters) {
    const auto [declaration, argument] = formatsOf(parameter);
    const char* pack = parameter.isPack ? "..." : "";
    parameters += llvm::formatv(declaration, parameter.name, pack);
    arguments += llvm::formatv(argument, parameter.name, pack);
  }
  const std::string holdThis = coroutine.holdsThis ? " arcFrame.hold(this);" : "";
  wrap(body,
       {"{ arc::CoroutineFrame arcFrame;" + holdThis +
            " return arcFrame.start([&](arc::CoroutineFrame" + parameters + ") -> ",
        quote(coroutine.resultType), " "},
       {arguments + "); }"});
}

/// They come after the loop's init-statement, which therefore moves out of its head.
void Lowerer::declareTemporaries(TokenRange loop, unsigned count) {
  const std::string declaration =
      " arc::Temporaries<" + std::to_string(count) + "> " + temporariesOf(loop) + "; ";
  const TokenIndex opening = loop.first + 1;
  TokenIndex end = opening;
  while (!llvm::is_contained({tok::semi, tok::r_paren}, unit_.tokens[end].kind))
    end = endOfDeclarator(unit_.tokens, {opening + 1, end});
  if (unit_.tokens[end].kind != tok::semi) {
    wrap(loop, {"{" + declaration, " }"});
    return;
  }
  erase({loop.first, opening});
  insertAfter(end, {declaration + "for ("});
  wrap(loop, {"{ ", " }"});
}

std::string Lowerer::onEntry(TokenIndex where, const Prologue::Parameter& parameter) {
  using Kind = Prologue::Parameter::Kind;
  const std::string& name = parameter.name;
  const auto standIn = [&](const std::string& type, const Surround& value) {
    return " " + type + " " + name + " = " + value.around(shadowedName(name)) + ";";
  };
  const std::string slot = parameter.isConst ? "const auto" : "auto";
  const std::string pointer = parameter.isConst ? "auto* const" : "auto*";
  switch (parameter.kind) {
  case Kind::Retained:
    return " arc::retain(" + name + ");" + atExit(where, "arc::release(" + name + ")");
  case Kind::Consumed:
    return atExit(where, "arc::release(" + name + ")");
  case Kind::Shadowed: // A weak slot has no destructor to count as a use.
    return standIn(parameter.transfer.use == Use::WeakOwner ? "[[maybe_unused]] " + slot : slot,
                   spell(parameter.transfer));
  case Kind::Out:
    return standIn(pointer, {"arc::emptySlotAt(", ")"});
  case Kind::InOut:
    return standIn(pointer, {"arc::slotAt(", ")"});
  case Kind::Restored:
    return atExit(where, "arc::restoreArgument(" + name + (parameter.isPack ? "...)" : ")"));
  case Kind::Deduced:
    return standIn(parameter.isReceived
                       ? "arc::Received<arc::AsStrong<decltype(" + shadowedName(name) + ")>>"
                       : slot,
                   {"arc::strongCopy(", ")"});
  }
  llvm_unreachable("unknown kind of parameter");
}

void Lowerer::finishScopes() {
  for (const auto& [loop, count] : keptTemporaries_)
    declareTemporaries(loop, count);
  for (const auto& [range, shelter] : shelters_)
    wrapInLambda(range, shelter.planned, shelter.kept);

  for (const auto& [body, prologue] : prologues_) {
    std::string statements = resultHolders_[body];
    for (const Prologue::Parameter& parameter : prologue.parameters)
      if (!parameter.removedBecause)
        statements += onEntry(body.first, parameter);
    beginScope(body, statements);
    if (prologue.coroutine)
      lowerCoroutine(body, *prologue.coroutine);
  }
}

} // namespace arc_rewrite
