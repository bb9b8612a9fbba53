// Spells captures and block literals.
#include "render/Lowerer.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

using namespace clang;

namespace arc_rewrite {
namespace {

std::string nameInList(const Capture& capture) {
  return capture.kind == Capture::Kind::RetainedThis ? "arcThis" : capture.name;
}

/// Keeps Clang from warning of a capture that an instantiation does not use.
std::string mention(const Capture& capture) {
  const std::string use = "(void)" + nameInList(capture);
  return capture.isPack ? " (" + use + ", ...);" : " " + use + ";";
}

Text spellGuard(const UseGuard& guard, const Text& guarded) {
  switch (guard.kind) {
  case UseGuard::Kind::Then:
    return Text{"ARC_IF(", quote(guard.subject), ") "} + guarded;
  case UseGuard::Kind::Else:
    return Text{"ARC_IF(!(", quote(guard.subject), ")) "} + guarded;
  case UseGuard::Kind::Expansion:
    return Text{"ARC_IF(sizeof...(", quote(guard.subject), ") > 0) "} + guarded;
  case UseGuard::Kind::Declaration: {
    Text text{"{ ", quote(guard.subject), " "};
    for (const std::string& variable : guard.variables)
      text.emplace_back("(void)" + variable + "; ");
    return text + guarded + Text{" }"};
  }
  case UseGuard::Kind::Parameter:
    return guarded;
  }
  llvm_unreachable("unknown guard");
}

/// A lambda that returns a value if the instantiation keeps any of the uses, inside one that gives
/// it. Neither is called, so nothing is copied.
Text spellProbe(ArrayRef<UseGuards> uses) {
  std::set<TokenRange> parameters;
  std::set<std::string> copies;
  Text body;
  for (const UseGuards& guards : uses) {
    Text use{"return true;"};
    for (const UseGuard& guard : llvm::reverse(guards)) {
      use = spellGuard(guard, use);
      copies.insert(guard.copies.begin(), guard.copies.end());
      if (guard.kind == UseGuard::Kind::Parameter)
        parameters.insert(guard.subject);
    }
    llvm::append_range(body, use + Text{" "});
  }
  std::string captures = "&";
  std::string mentions;
  for (const std::string& name : copies) {
    captures += ", " + name;
    mentions += "(void)" + name + "; ";
  }
  Text head{"[&] { return [" + captures + "]("};
  for (const TokenRange& parameter : parameters)
    head = head + Text{head.size() > 1 ? ", " : "", quote(parameter)};
  return head + Text{") { " + mentions} + body + Text{"}; }"};
}

Surround surroundFor(const MentionCapture& mention) {
  switch (mention.kind) {
  case MentionCapture::Kind::Operand:
    return {mention.isConst ? "arc::recall<true>(" : "arc::recall(", ")"};
  case MentionCapture::Kind::Type:
    return {"arc::Recalled<", mention.isConst ? ", true>" : ">"};
  case MentionCapture::Kind::MemberType:
    return {"typename ", ""};
  case MentionCapture::Kind::MemberTemplate:
    return {"template ", ""};
  }
  llvm_unreachable("unknown mention");
}

/// The template argument that gives a block's parameters, where its lambda has others.
Text writtenSignature(const BlockHead& head) {
  if (head.unnamedParameters)
    return {"<", quote(*head.resultType), ">"};
  if (head.isVariadic || !head.received.empty())
    return {"<void", quote(*head.parameters), ">"};
  return {};
}

} // namespace

std::string Lowerer::valueOf(const Capture& capture) const {
  switch (capture.kind) {
  case Capture::Kind::Copy:
  case Capture::Kind::Reference:
  case Capture::Kind::This:
    return capture.isOnStack ? capture.name + ".lend()" : capture.name;
  case Capture::Kind::ConstCopy:
    return "std::as_const(" + capture.name + ")";
  case Capture::Kind::Retained:
    return spell(capture.transfer).around(capture.name);
  case Capture::Kind::RetainedThis:
    return spell(capture.transfer).around("this");
  }
  llvm_unreachable("unknown capture");
}

std::string Lowerer::spell(const Capture& capture) const {
  const std::string name = capture.name + (capture.isPack ? "..." : "");
  if (capture.kind == Capture::Kind::Reference)
    return "&" + name;
  const std::string value = valueOf(capture);
  return value == capture.name && capture.kind != Capture::Kind::Retained
             ? name
             : nameInList(capture) + " = " + value;
}

Text Lowerer::spellForBlock(const Capture& capture) const {
  if (capture.usedIf.empty() || capture.kind == Capture::Kind::Reference ||
      capture.kind == Capture::Kind::This)
    return {spell(capture)};
  const std::string variable = capture.kind == Capture::Kind::RetainedThis ? "this" : capture.name;
  return Text{nameInList(capture) + " = [&] { [[maybe_unused]] auto arcUses = "} +
         spellProbe(capture.usedIf) +
         Text{"; ARC_IF(arc::returnsValue<decltype(arcUses())>) return " + valueOf(capture) +
              "; else return arc::Unused<decltype(" + variable + ")>(); }()"};
}

void Lowerer::lower(TokenRange range, const OwnCaptures& lambda) {
  for (const Capture& capture : lambda.captures) {
    if (capture.written)
      insertAfter(*capture.written, {" = " + spell(capture.transfer).around(capture.name)});
    else
      insertBefore(range.first, {", " + spell(capture)});
  }
}

void Lowerer::lower(TokenRange range, const NestBody&) { wrap(range, {"{ ", " }"}); }

void Lowerer::lower(TokenRange range, const FunctionName& function) {
  replace(range, {'"' + function.name + '"'});
}

void Lowerer::lower(TokenRange range, const MentionCapture& mention) {
  wrap(range, surroundFor(mention));
}

void Lowerer::lower(TokenRange range, UseReceived use) {
  if (use == UseReceived::Type) {
    wrap(range, {"arc::Declared<", ">"});
    return;
  }
  const std::string type = "<decltype(" + unit_.tokens.spelling(range.first).str() + ")>";
  if (use != UseReceived::Copied)
    wrap(range, {"static_cast<arc::Moved" + type + ">(", ")"});
  if (use != UseReceived::Moved)
    wrap(range, {"static_cast<arc::Declared" + type + ">(", ")"});
}

void Lowerer::lower(TokenRange range, const StartVariadic& start) {
  replace(range.first, "__builtin_va_copy");
  wrap(start.lastParameter, {"((void)", ", arcRest.list)"});
}

/// `^R(A a) { }` becomes `arc::stackBlock([captures](A a) -> R { }).get()`.
void Lowerer::lower(TokenRange range, const BlockLiteral& block) {
  Text list;
  std::string mentions;
  for (const Capture& capture : block.captures) {
    if (capture.removedBecause)
      continue;
    llvm::append_range(list, Text{list.empty() ? "" : ", "} + spellForBlock(capture));
    mentions += mention(capture);
  }
  if (!block.capturesKnown)
    list = {"&"};
  else if (block.capturesVary)
    insertAfter(block.body.first, {mentions});
  lowerHead(range.first, block, list);

  const auto make = [&](const char* function, const char* after) {
    wrap(range, Text{function} + writtenSignature(block.head) + Text{"("}, {after});
  };
  if (block.isBuiltOnHeap)
    make("arc::heapBlock", ")");
  else if (list.empty())
    make("arc::globalBlock", ")");
  else
    make("arc::stackBlock", ").get()");
}

void Lowerer::lowerHead(TokenIndex caret, const BlockLiteral& block, const Text& captures) {
  const BlockHead& head = block.head;
  Text introducer = Text{"["} + captures + Text{"]"};
  if (!head.parameters && caret + 1 < block.body.first) {
    const SmallVector<StringRef> ignored(head.unnamedParameters.value_or(0), "arc::Ignored");
    introducer.emplace_back("(" + llvm::join(ignored, ", ") + ")");
  }
  const TokenIndex end = head.parameters ? head.parameters->first : block.body.first;
  const Text attributes = head.attributes ? Text{" ", quote(*head.attributes)} : Text{};
  replace({caret, end - 1}, introducer + (head.parameters ? Text{} : attributes));
  if (head.parameters) {
    lowerParameters(head);
    wrap(*head.parameters, {}, attributes);
  }
  if (!head.resultType || head.hasTrailingResult)
    return;
  Text result{quote(*head.resultType)};
  if (head.unnamedParameters)
    result = Text{"arc::Slot<arc::ResultOf<"} + result + Text{">>"};
  if (head.restOfResult) {
    erase(*head.restOfResult);
    result.emplace_back(quote(*head.restOfResult));
  }
  wrap(block.body, Text{"-> "} + result + Text{" "}, {});
}

/// These edits are for the lambda alone, and not for the block's signature.
void Lowerer::lowerParameters(const BlockHead& head) {
  Excerpt parameters = quote(*head.parameters);
  for (const Specifiers& type : head.received)
    parameters.ownEdits.push_back(
        {Edit::Kind::Wrap, withAdjacentCv(unit_.tokens, type), {"arc::Received<"}, {">"}});
  if (head.isVariadic) {
    const TokenIndex ellipsis = head.parameters->last - 1;
    const bool needsComma =
        !llvm::is_contained({tok::comma, tok::l_paren}, unit_.tokens[ellipsis - 1].kind);
    parameters.ownEdits.push_back(
        {Edit::Kind::Replace,
         {ellipsis, ellipsis},
         {needsComma ? ", " : "", "[[maybe_unused]] arc::Variadic& arcRest"}});
  }
  if (!parameters.ownEdits.empty())
    replace(*head.parameters, {std::move(parameters)});
}

} // namespace arc_rewrite
