// Reads a type as it was written: where its managed pointer is, and which qualifiers go with it.
// Clang drops the qualifiers on some types, so they are read from the tokens.
#pragma once

#include "parse/TokenStream.h"

#include <clang/AST/Expr.h>
#include <clang/AST/TypeLoc.h>
#include <llvm/ADT/SmallVector.h>

namespace arc_rewrite {

/// Steps over parentheses, attributes and cv-qualifiers.
clang::TypeLoc skipDecoration(clang::TypeLoc type);

/// What is left of a type under its pointers, references and arrays.
struct Core {
  /// A pointer to what is or may be a managed class, a block pointer, a function, or a name.
  clang::TypeLoc type;
  /// How many pointers, references and arrays lie over it.
  unsigned depth = 0;
};
Core findCore(clang::TypeLoc type);

/// The `*` or `^` of a core that has one.
std::optional<TokenIndex> findStar(const TokenStream& tokens, clang::TypeLoc core);

/// The star of a core that has one, with the qualifiers and attributes after it.
std::optional<TokenRange> findQualifiedStar(const TokenStream& tokens, clang::TypeLoc core);

/// The words before a declarator.
struct Specifiers {
  /// Such as `std::string`, or `auto`.
  TokenRange name;
  /// With `static`, `const`, attributes and the like on both sides.
  TokenRange all;
};
std::optional<Specifiers> findSpecifiers(const TokenStream& tokens, clang::TypeLoc type);

bool isOwnershipQualifier(Keyword keyword);

/// The ownership qualifiers after the core's star and, if asked, those among its specifiers.
llvm::SmallVector<TokenIndex, 1> findQualifiers(const TokenStream& tokens, clang::TypeLoc core,
                                                bool withSpecifiers = true);

/// The first token with this keyword among a declaration's specifiers.
std::optional<TokenIndex> findKeyword(const TokenStream& tokens,
                                      const clang::DeclaratorDecl* declaration, Keyword keyword);

/// The bridge that a C-style cast starts with, if it does.
std::optional<TokenIndex> findBridge(const TokenStream& tokens, const clang::CastExpr* cast);

/// The same as a keyword, which is None for any other expression.
Keyword bridgeOf(const TokenStream& tokens, const clang::Expr* cast);

/// The word that makes a compound statement a pool, if it is one.
std::optional<TokenIndex> findPool(const TokenStream& tokens, const clang::CompoundStmt* body);

/// The bracket that pairs with the one at `index`, forwards from an opening one or back from a
/// closing one.
TokenIndex matchingBracket(const TokenStream& tokens, TokenIndex index);

} // namespace arc_rewrite
