#include "model/Declarator.h"

#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

int bracketDepthChange(tok::TokenKind kind) {
  if (kind == tok::l_paren || kind == tok::l_square || kind == tok::l_brace)
    return 1;
  return kind == tok::r_paren || kind == tok::r_square || kind == tok::r_brace ? -1 : 0;
}

bool isSpecifierWord(const Token& token) {
  switch (token.kind) {
  case tok::kw_const:
  case tok::kw_volatile:
  case tok::kw_restrict:
  case tok::kw__Nonnull:
  case tok::kw__Nullable:
  case tok::kw__Null_unspecified:
  case tok::kw_static:
  case tok::kw_extern:
  case tok::kw_inline:
  case tok::kw_mutable:
  case tok::kw_constexpr:
  case tok::kw_consteval:
  case tok::kw_constinit:
  case tok::kw_thread_local:
  case tok::kw___thread:
  case tok::kw_typedef:
  case tok::kw_friend:
  case tok::kw_virtual:
    return true;
  default:
    return token.keyword != Keyword::None && token.keyword != Keyword::Pool &&
           token.keyword != Keyword::Literal && token.keyword != Keyword::Box;
  }
}

bool takesParentheses(tok::TokenKind kind) {
  return kind == tok::kw___attribute || kind == tok::kw_alignas;
}

TokenIndex extendLeft(const TokenStream& tokens, TokenIndex first) {
  while (true) {
    const TokenIndex previous = first - 1;
    if (isSpecifierWord(tokens[previous]))
      first = previous;
    else if (tokens[previous].kind == tok::r_square && tokens[previous - 1].kind == tok::r_square)
      first = matchingBracket(tokens, previous);
    else if (tokens[previous].kind == tok::r_paren &&
             takesParentheses(tokens[matchingBracket(tokens, previous) - 1].kind))
      first = matchingBracket(tokens, previous) - 1;
    else
      return first;
  }
}

TokenIndex extendRight(const TokenStream& tokens, TokenIndex last) {
  while (true) {
    const TokenIndex next = last + 1;
    if (isSpecifierWord(tokens[next]))
      last = next;
    else if (takesParentheses(tokens[next].kind))
      last = matchingBracket(tokens, next + 1);
    else
      return last;
  }
}

/// The part of a declarator's type that its specifiers spell.
TypeLoc findName(TypeLoc type) {
  while (true) {
    type = skipDecoration(type);
    const TypeLoc inner = type.getNextTypeLoc();
    if (!inner || type.getAs<AtomicTypeLoc>())
      return type;
    type = inner;
  }
}

bool isOrMayBeManagedPointer(PointerTypeLoc pointer) {
  const TypeLoc pointee = skipDecoration(pointer.getPointeeLoc());
  if (pointee.getNextTypeLoc() || pointee.getAs<FunctionTypeLoc>())
    return false;
  const QualType type = pointee.getType();
  return isManagedClass(type) || pointee.getAs<AutoTypeLoc>() ||
         (type->isDependentType() && !type->isPointerType());
}

} // namespace

TypeLoc skipDecoration(TypeLoc type) {
  while (true) {
    if (const auto macro = type.getAs<MacroQualifiedTypeLoc>())
      type = macro.getInnerLoc();
    else if (const auto attributed = type.getAs<AttributedTypeLoc>())
      type = attributed.getModifiedLoc();
    else if (const auto expansion = type.getAs<PackExpansionTypeLoc>())
      type = expansion.getPatternLoc();
    else if (type.getAs<QualifiedTypeLoc>() || type.getAs<ParenTypeLoc>() ||
             type.getAs<AdjustedTypeLoc>())
      type = type.getNextTypeLoc();
    else
      return type;
  }
}

Core findCore(TypeLoc type) {
  for (unsigned depth = 0;; ++depth) {
    type = skipDecoration(type);
    const auto pointer = type.getAs<PointerTypeLoc>();
    const bool isLayer = pointer ? !isOrMayBeManagedPointer(pointer)
                                 : type.getAs<ReferenceTypeLoc>() || type.getAs<ArrayTypeLoc>() ||
                                       type.getAs<MemberPointerTypeLoc>();
    if (!isLayer)
      return {type, depth};
    type = type.getNextTypeLoc();
  }
}

std::optional<TokenIndex> findStar(const TokenStream& tokens, TypeLoc core) {
  if (const auto pointer = core.getAs<PointerTypeLoc>())
    return tokens.indexOf(pointer.getStarLoc());
  if (const auto block = core.getAs<BlockPointerTypeLoc>())
    return tokens.indexOf(block.getCaretLoc());
  return std::nullopt;
}

std::optional<TokenRange> findQualifiedStar(const TokenStream& tokens, TypeLoc core) {
  const std::optional<TokenIndex> star = findStar(tokens, core);
  return star ? std::optional(TokenRange{*star, extendRight(tokens, *star)}) : std::nullopt;
}

std::optional<Specifiers> findSpecifiers(const TokenStream& tokens, TypeLoc type) {
  const std::optional<TokenRange> name = tokens.rangeOf(findName(type).getSourceRange());
  if (!name)
    return std::nullopt;
  return Specifiers{*name, {extendLeft(tokens, name->first), extendRight(tokens, name->last)}};
}

bool isOwnershipQualifier(Keyword keyword) {
  return keyword == Keyword::Strong || keyword == Keyword::Weak ||
         keyword == Keyword::Autoreleasing || keyword == Keyword::Unretained;
}

SmallVector<TokenIndex, 1> findQualifiers(const TokenStream& tokens, TypeLoc core,
                                          bool withSpecifiers) {
  SmallVector<TokenIndex, 1> found;
  const auto search = [&](TokenIndex first, TokenIndex end) {
    for (TokenIndex index = first; index < end; ++index)
      if (isOwnershipQualifier(tokens[index].keyword))
        found.push_back(index);
  };
  if (const auto specifiers = withSpecifiers ? findSpecifiers(tokens, core) : std::nullopt) {
    search(specifiers->all.first, specifiers->name.first);
    search(specifiers->name.last + 1, specifiers->all.last + 1);
  }
  if (const std::optional<TokenRange> star = findQualifiedStar(tokens, core))
    search(star->first, star->last + 1);
  return found;
}

std::optional<TokenIndex> findKeyword(const TokenStream& tokens, const DeclaratorDecl* declaration,
                                      Keyword keyword) {
  const TypeSourceInfo* written = declaration->getTypeSourceInfo();
  if (const auto specifiers =
          written ? findSpecifiers(tokens, written->getTypeLoc()) : std::nullopt)
    for (TokenIndex index = specifiers->all.first; index <= specifiers->all.last; ++index)
      if (tokens[index].keyword == keyword)
        return index;
  return std::nullopt;
}

std::optional<TokenIndex> findBridge(const TokenStream& tokens, const CastExpr* cast) {
  const auto* written = dyn_cast<CStyleCastExpr>(cast);
  const auto open = written ? tokens.indexOf(written->getLParenLoc()) : std::nullopt;
  if (open &&
      llvm::is_contained({Keyword::Bridge, Keyword::BridgeRetained, Keyword::BridgeTransfer},
                         tokens[*open + 1].keyword))
    return *open + 1;
  return std::nullopt;
}

Keyword bridgeOf(const TokenStream& tokens, const Expr* cast) {
  const auto* written = dyn_cast<CastExpr>(cast);
  const auto bridge = written ? findBridge(tokens, written) : std::nullopt;
  return bridge ? tokens[*bridge].keyword : Keyword::None;
}

std::optional<TokenIndex> findPool(const TokenStream& tokens, const CompoundStmt* body) {
  const std::optional<TokenIndex> open = tokens.indexOf(body->getLBracLoc());
  if (open && tokens[*open - 1].keyword == Keyword::Pool)
    return *open - 1;
  return std::nullopt;
}

TokenIndex matchingBracket(const TokenStream& tokens, TokenIndex index) {
  int depth = bracketDepthChange(tokens[index].kind);
  const bool forwards = depth > 0;
  while (depth != 0 && tokens[index].kind != tok::eof) {
    index = forwards ? index + 1 : index - 1;
    depth += bracketDepthChange(tokens[index].kind);
  }
  return index;
}

} // namespace arc_rewrite
