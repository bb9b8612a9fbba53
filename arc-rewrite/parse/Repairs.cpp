// A null pointer is shown as an object that converts to any type, and static_cast as
// reinterpret_cast.
#include "parse/Repairs.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/DiagnosticSema.h>

namespace arc_rewrite {
namespace {

/// Declared in <arc/dialect/blocks.h>.
constexpr llvm::StringLiteral nilStandIn = "$nil";

/// One error can hide another, as in nested conditionals, and each level costs a parse.
constexpr unsigned mostParses = 16;

bool isBlockType(clang::QualType type) { return type->isBlockPointerType(); }

bool isIdType(clang::QualType type) {
  const clang::CXXRecordDecl* record = type->getPointeeCXXRecordDecl();
  return record && record->getQualifiedNameAsString() == "arc::Object";
}

/// Finds the token to repair for an error.
class CulpritFinder {
public:
  explicit CulpritFinder(llvm::ArrayRef<clang::Token> tokens) : tokens_(tokens) {
    for (const auto [place, token] : llvm::enumerate(tokens))
      places_[token.getLocation()] = place;
  }

  [[nodiscard]] std::optional<std::size_t> placeOf(clang::SourceLocation location) const {
    const auto found = places_.find(location);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] std::optional<std::size_t> find(const ClangError& error) const {
    const std::optional<std::size_t> place = placeOf(error.diagnostic.getLocation());
    const auto* block = llvm::find_if(error.types, isBlockType);
    if (!place || block == error.types.end())
      return std::nullopt;
    if (is(*place, clang::tok::kw_static_cast))
      return llvm::any_of(error.types, isIdType) ? place : std::nullopt;
    const unsigned id = error.diagnostic.getID();
    if (id != clang::diag::err_typecheck_cond_incompatible_operands &&
        id != clang::diag::err_typecheck_cond_incompatible_operands_null)
      return std::nullopt;
    return nilBeside(error.diagnostic.getRanges()[block - error.types.begin()], *place);
  }

private:
  [[nodiscard]] bool is(std::size_t place, clang::tok::TokenKind kind) const {
    return place < tokens_.size() && tokens_[place].is(kind);
  }

  /// In the other branch of the conditional that has this question mark.
  [[nodiscard]] std::optional<std::size_t> nilBeside(clang::CharSourceRange block,
                                                     std::size_t question) const {
    const std::optional<std::size_t> end = placeOf(block.getEnd());
    if (!end)
      return std::nullopt;
    const bool isFirst = *end < question || placeOf(block.getBegin()) == question + 1;
    std::size_t place = isFirst ? std::max(*end, question) + 2 : question + 1;
    while (is(place, clang::tok::l_paren) || is(place, clang::tok::coloncolon) ||
           is(place + 1, clang::tok::coloncolon))
      ++place;
    return place < tokens_.size() && spellsNil(tokens_[place]) ? std::optional(place)
                                                               : std::nullopt;
  }

  static bool spellsNil(const clang::Token& token) {
    if (token.is(clang::tok::numeric_constant))
      return llvm::StringRef(token.getLiteralData(), token.getLength()) == "0";
    return token.isOneOf(clang::tok::kw_nullptr, clang::tok::kw___null) ||
           (token.is(clang::tok::identifier) && token.getIdentifierInfo()->isStr("nil"));
  }

  llvm::ArrayRef<clang::Token> tokens_;
  llvm::DenseMap<clang::SourceLocation, std::size_t> places_;
};

class NilRestorer : public clang::DynamicRecursiveASTVisitor {
public:
  explicit NilRestorer(clang::ASTContext& context) : context_(context) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool VisitAbstractConditionalOperator(clang::AbstractConditionalOperator* choice) override {
    const clang::QualType type = choice->getType();
    if (type->isPointerType() || type->isBlockPointerType())
      for (clang::Stmt*& operand : choice->children())
        if (const clang::DeclRefExpr* standIn = standInOf(llvm::cast<clang::Expr>(operand)))
          operand = clang::ImplicitCastExpr::Create(
              context_, type, clang::CK_NullToPointer,
              new (context_) clang::CXXNullPtrLiteralExpr(context_.NullPtrTy, standIn->getEndLoc()),
              nullptr, clang::VK_PRValue, {});
    return true;
  }

private:
  static const clang::DeclRefExpr* standInOf(const clang::Expr* operand) {
    const auto* use =
        llvm::dyn_cast<clang::DeclRefExpr>(operand->IgnoreUnlessSpelledInSource()->IgnoreParens());
    const clang::IdentifierInfo* name = use ? use->getDecl()->getIdentifier() : nullptr;
    return name && name->isStr(nilStandIn) ? use : nullptr;
  }

  clang::ASTContext& context_;
};

} // namespace

void Repairs::apply(const clang::Token& token, llvm::ArrayRef<clang::Token> recorded,
                    clang::Preprocessor& preprocessor) const {
  if (recorded.empty() || !inForce_.lookup(recorded.size() - 1) ||
      recorded.back().getLocation() != token.getLocation())
    return;
  // While the parser may backtrack, the preprocessor already has a copy.
  const bool isCached = preprocessor.IsPreviousCachedToken(token);
  auto& shown = const_cast<clang::Token&>(token);
  if (token.is(clang::tok::kw_static_cast)) {
    shown.setKind(clang::tok::kw_reinterpret_cast);
  } else {
    shown.setKind(clang::tok::identifier);
    shown.setIdentifierInfo(preprocessor.getIdentifierInfo(nilStandIn));
  }
  if (isCached)
    preprocessor.ReplacePreviousCachedToken(shown);
}

bool Repairs::learn(llvm::ArrayRef<ClangError> errors, llvm::ArrayRef<clang::Token> recorded) {
  if (errors.empty() || ++parses_ >= mostParses)
    return false;
  const CulpritFinder finder(recorded);
  const auto applied = inForce_;
  for (const ClangError& error : errors) {
    const std::optional<std::size_t> place = finder.placeOf(error.diagnostic.getLocation());
    // Another instantiation needs the token as it is, so Clang's first error must stand.
    if (place && applied.lookup(*place)) {
      inForce_[*place] = false;
      changed_ = true;
    } else if (const std::optional<std::size_t> culprit = finder.find(error)) {
      changed_ |= inForce_.try_emplace(*culprit, true).second;
    }
  }
  return changed_;
}

void Repairs::restore(clang::ASTContext& context) const {
  if (inForce_.empty())
    return;
  NilRestorer restorer(context);
  for (clang::Decl* declaration : context.getTranslationUnitDecl()->noload_decls())
    restorer.TraverseDecl(declaration);
}

} // namespace arc_rewrite
