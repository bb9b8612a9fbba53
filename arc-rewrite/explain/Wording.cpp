// Code is quoted from the tokens, so a macro's body reads as it does after expansion.
#include "explain/Wording.h"

#include "model/Declarator.h"
#include "model/Managed.h"

#include <clang/AST/ExprCXX.h>
#include <clang/Basic/CharInfo.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

constexpr size_t longestQuotation = 40;

bool followsSpace(const Unit& unit, TokenIndex token) {
  const StringRef before = unit.tokens.spelling(token - 1);
  const SourceLocation previous = unit.sources.getSpellingLoc(unit.tokens[token - 1].location);
  const SourceLocation own = unit.sources.getSpellingLoc(unit.tokens[token].location);
  if (previous.getLocWithOffset(static_cast<int>(before.size())) == own)
    return false;
  const auto isTight = [&](TokenIndex each, ArrayRef<tok::TokenKind> others) {
    const tok::TokenKind kind = unit.tokens[each].kind;
    return llvm::is_contained(
               {tok::arrow, tok::period, tok::coloncolon, tok::l_paren, tok::l_square}, kind) ||
           llvm::is_contained(others, kind);
  };
  return !isTight(token - 1, {}) && !isTight(token, {tok::r_paren, tok::r_square, tok::comma});
}

/// Backwards, since the end of an expression says the most. Stops once the text is too long.
std::string tailOf(const Unit& unit, TokenRange range, bool skipsBrackets) {
  std::string text;
  for (TokenIndex token = range.last; token >= range.first; --token) {
    if (text.size() > longestQuotation)
      return "..." + StringRef(text).ltrim().str();
    text.insert(0, unit.tokens.spelling(token));
    const bool closes =
        llvm::is_contained({tok::r_paren, tok::r_square, tok::r_brace}, unit.tokens[token].kind);
    const TokenIndex opening =
        skipsBrackets && closes ? matchingBracket(unit.tokens, token) : token;
    if (opening >= range.first && opening + 2 < token) {
      text.insert(0, "...");
      token = opening + 1;
    } else if (token > range.first && followsSpace(unit, token)) {
      text.insert(0, " ");
    }
  }
  return text;
}

StringRef adjectiveFor(Ownership ownership) {
  return ownership == Ownership::Unretained ? "unretained" : spelling(ownership).ltrim('_');
}

StringRef nounFor(const ValueDecl* declared) {
  if (isa<FieldDecl>(declared))
    return "field";
  if (isa<ParmVarDecl>(declared))
    return "parameter";
  if (declared->isInitCapture())
    return "capture";
  const auto* variable = dyn_cast<VarDecl>(declared);
  if (!variable || variable->hasLocalStorage())
    return "variable";
  return variable->isStaticLocal() || variable->isStaticDataMember() ? "static" : "global";
}

} // namespace

std::string asCode(StringRef text) { return "`" + text.str() + "`"; }

std::string asCode(const NamedDecl* declared) {
  const auto* constructor = dyn_cast<CXXConstructorDecl>(declared);
  std::string name;
  llvm::raw_string_ostream stream(name);
  (constructor ? constructor->getParent() : declared)->printName(stream);
  return asCode(name);
}

std::string asCode(const Unit& unit, TokenRange range) {
  std::string text = tailOf(unit, range, /*skipsBrackets=*/false);
  if (text.size() > longestQuotation)
    text = tailOf(unit, range, /*skipsBrackets=*/true);
  llvm::erase_if(text, isVerticalWhitespace); // Of a raw string.
  return asCode(text);
}

std::string asCode(const Unit& unit, const Expr* expression) {
  if (expression->isImplicitCXXThis())
    return asCode("this");
  const auto range = unit.tokens.rangeOf(expression->getSourceRange());
  return range ? asCode(unit, *range) : "the value";
}

std::string describeValue(const Unit& unit, const Expr* value, TokenRange range) {
  if (isa<BlockExpr>(value))
    return "the block";
  if (const auto* made = dyn_cast<CXXNewExpr>(value))
    if (const auto type =
            unit.tokens.rangeOf(made->getAllocatedTypeSourceInfo()->getTypeLoc().getSourceRange()))
      return "the new " + asCode(unit, *type);
  const bool isResult =
      isa<CallExpr>(value) && !isa<UserDefinedLiteral>(value) && value->isPRValue();
  return (isResult ? "the result of " : "") + asCode(unit, range);
}

std::string describeSlot(const Unit& unit, const ValueDecl* declared) {
  const std::string adjective = isManagedPointer(declared->getType())
                                    ? adjectiveFor(ownershipOf(unit, declared)).str() + " "
                                    : "";
  return "the " + adjective + nounFor(declared).str() + " " + asCode(declared);
}

std::string describeSlot(const Unit& unit, const Expr* slot) {
  slot = slot->IgnoreParenImpCasts();
  const ValueDecl* declared = nullptr;
  if (const auto* use = dyn_cast<DeclRefExpr>(slot))
    declared = use->getDecl();
  else if (const auto* member = dyn_cast<MemberExpr>(slot))
    declared = member->getMemberDecl();
  if (declared && unit.inDialect(declared->getLocation()) && isManagedPointer(declared->getType()))
    return describeSlot(unit, declared);
  return "the " + adjectiveFor(ownershipOf(unit, slot)).str() + " slot " + asCode(unit, slot);
}

std::string describeContents(QualType type, Ownership ownership) {
  return isManagedPointer(type.getNonReferenceType())
             ? ""
             : ", with the " + adjectiveFor(ownership).str() + " slots in it";
}

} // namespace arc_rewrite
