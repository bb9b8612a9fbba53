// Spells the declarations of `__block` variables.
#include "render/Lowerer.h"

using namespace clang;

namespace arc_rewrite {
namespace {

/// What goes before and after an initialiser that has its own brackets.
using Starter = std::pair<Text, Text>;

std::string closeArguments(const SharedVariable& variable) {
  return variable.alignment > 1 ? ", arc::Aligned<" + std::to_string(variable.alignment) + ">>"
                                : ">";
}

/// `; ARC_INITIALISE(name)`, or whatever else the place has room for.
Starter startWritten(const SharedVariable& variable) {
  const std::string start =
      (variable.hasPrivateDestructor ? "ARC_INITIALISE_PRIVATE(" : "ARC_INITIALISE(") +
      variable.name + ")";
  switch (variable.place) {
  case SharedVariable::Place::Statement:
  case SharedVariable::Place::RangeLoop:
    return {{"; " + start}, {}};
  case SharedVariable::Place::InitStatement:
    return {{", *" + shadowedName(variable.name) + " [[maybe_unused]] = (" + start},
            {", nullptr)"}};
  case SharedVariable::Place::Condition:
    return {{"{[&] { " + start}, {"; }}"}};
  }
  llvm_unreachable("unknown place");
}

/// `= arc::share(`, and the template if the value is made from one.
Starter startDeduced(const SharedVariable& variable) {
  std::string options;
  if (variable.isConst || variable.alignment > 1)
    options = (variable.isConst ? "<true" : "<false") + closeArguments(variable);
  const Text type = variable.type == SharedVariable::Type::Template
                        ? Text{quote(variable.specifiers.name)}
                        : Text{};
  if (variable.isMadeInPlace)
    return {Text{" = arc::shareResultOf" + options + "([&] { return "} + type, {"; })"}};
  return {Text{" = arc::share" + options + "("} + type, {")"}};
}

/// What goes around a single value.
Surround conversionFor(const SharedVariable& variable) {
  if (variable.isDeduced() || variable.hasPrivateDestructor)
    return {};
  if (variable.isAwaited)
    return {variable.name + ".moved(", ")"};
  return variable.convertsImplicitly ? Surround{variable.name + ".implicitly(", ")"} : Surround{};
}

} // namespace

/// `T name = value;` becomes `arc::Shared<T> name; ARC_INITIALISE(name)(value);`.
void Lowerer::lower(TokenRange range, const SharedVariable& variable) {
  lowerType(range.first, variable);
  const auto [before, after] =
      variable.isDeduced() ? startDeduced(variable) : startWritten(variable);
  const Surround conversion = conversionFor(variable);
  const Starter aroundValue{before + Text{"(" + conversion.before},
                            Text{conversion.after + ")"} + after};
  if (variable.place == SharedVariable::Place::RangeLoop) {
    sharedElements_[variable.end] = aroundValue;
    return;
  }
  if (variable.initialiser == variable.end) {
    insertBefore(variable.end, before + Text{"()"} + after);
    return;
  }
  TokenRange value{variable.initialiser, variable.end - 1};
  const bool hasEquals = unit_.tokens[value.first].kind == tok::equal;
  if (hasEquals)
    erase({value.first, value.first});
  value.first += hasEquals ? 1 : 0;
  const bool isOneValue = variable.type == SharedVariable::Type::Auto || variable.isAwaited;
  const bool hasBraces = unit_.tokens[value.first].kind == tok::l_brace;
  if (hasBraces && isOneValue) {
    replace(value.first, "(");
    replace(value.last, ")");
  }
  if (variable.isAwaited || (hasEquals && !hasBraces))
    wrap(value, aroundValue.first, aroundValue.second);
  else
    wrap(value, before, after);
}

void Lowerer::lowerType(TokenIndex name, const SharedVariable& variable) {
  const TokenRange specifiers = withAdjacentCv(unit_.tokens, variable.specifiers);
  const TokenRange declarator = variable.declarator;
  const bool isSplit = variable.hasSiblings && variable.place == SharedVariable::Place::Statement;
  std::vector<Edit>& specifierEdits = isSplit ? specifierEdits_[name] : edits_;
  if (variable.isDeduced()) {
    specifierEdits.push_back({Edit::Kind::Replace, specifiers, {"auto"}});
    if (declarator.first != declarator.last)
      replace(declarator, {" " + variable.name});
    return;
  }
  // A declarator with more than a name is part of the type, so the name moves after it.
  const bool movesName = declarator.first != declarator.last;
  const std::string closing = closeArguments(variable);
  Surround text{variable.onStackBecause ? "arc::SharedOnStack<" : "arc::Shared<",
                movesName ? "" : closing};
  // An alias of the class itself would become its name, which only a class in C's style may have.
  if (const std::string alias = shadowedName(variable.name);
      variable.type == SharedVariable::Type::Defined)
    text = {"using " + alias + " = ", "*; " + text.around("arc::Pointee<" + alias + ">")};
  if (isSplit || unit_.tokens[declarator.first - 1].kind != tok::comma)
    specifierEdits.push_back({Edit::Kind::Wrap, specifiers, {text.before}, {text.after}});
  if (movesName) {
    TokenRange parenthesised{name, name};
    while (unit_.tokens[parenthesised.first - 1].kind == tok::l_paren &&
           unit_.tokens[parenthesised.last + 1].kind == tok::r_paren)
      parenthesised = {parenthesised.first - 1, parenthesised.last + 1};
    erase(parenthesised);
    wrap(declarator, {"", closing + " " + variable.name});
  }
}

} // namespace arc_rewrite
