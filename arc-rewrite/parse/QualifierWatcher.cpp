#include "parse/QualifierWatcher.h"

#include "parse/TemplateMender.h"

#include <clang/Lex/Preprocessor.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;

bool isWord(const clang::Token& token, llvm::StringRef word) {
  return token.is(tok::identifier) && token.getIdentifierInfo()->isStr(word);
}

/// A qualifier's expansion ends with `__objc_gc__(weak)))`.
Carrier carrierOf(llvm::ArrayRef<clang::Token> attribute) {
  constexpr std::size_t length = 6;
  const llvm::ArrayRef<clang::Token> end = attribute.take_back(length);
  if (!isWord(end.front(), "__objc_gc__"))
    return Carrier::GCNone;
  return isWord(end[2], "weak") ? Carrier::Weak : Carrier::Strong;
}

} // namespace

void QualifierWatcher::see(const clang::Token& token) {
  if (!attribute_.empty() || token.is(tok::kw___attribute)) {
    seeInAttribute(token);
  } else if (!token.isOneOf(tok::kw_const, tok::kw_volatile)) {
    if (carrier_ != Carrier::GCNone)
      markNeighbours(token);
    if (!qualifier_.empty())
      lookForCaret(token);
    previous_ = token;
  }
}

void QualifierWatcher::seeInAttribute(const clang::Token& token) {
  attribute_.push_back(token);
  openParentheses_ += token.is(tok::l_paren) ? 1 : 0;
  if (!token.is(tok::r_paren) || --openParentheses_ > 0)
    return;
  if (const Carrier carrier = carrierOf(attribute_);
      carrier != Carrier::GCNone && !previous_.isOneOf(tok::star, tok::caret)) {
    carrier_ = carrier;
    qualifier_ = attribute_;
    openAngles_ = 0;
  }
  attribute_.clear();
}

void QualifierWatcher::markNeighbours(const clang::Token& next) {
  if (!mender_) {
    auto made = std::make_unique<TemplateMender>(compiler_.getSema());
    mender_ = made.get();
    compiler_.getSema().TemplateInstCallbacks.push_back(std::move(made));
  }
  mender_->mark(previous_.getLocation(), carrier_);
  mender_->mark(next.getLocation(), std::exchange(carrier_, Carrier::GCNone));
}

void QualifierWatcher::lookForCaret(const clang::Token& token) {
  openAngles_ += token.is(tok::less) ? 1 : 0;
  openAngles_ -= token.is(tok::greater) ? 1 : 0;
  openAngles_ -= token.is(tok::greatergreater) ? 2 : 0;
  const bool inParentheses = openAngles_ == 0 && previous_.is(tok::l_paren);
  if (inParentheses && token.is(tok::caret)) {
    clang::Preprocessor& preprocessor = compiler_.getPreprocessor();
    // As reinjected tokens, they are not recorded.
    preprocessor.EnterTokenStream(
        llvm::ArrayRef(qualifier_).copy(preprocessor.getPreprocessorAllocator()),
        /*DisableMacroExpansion=*/true, /*IsReinject=*/true);
  }
  if (inParentheses || openAngles_ < 0 || token.isOneOf(tok::semi, tok::l_brace, tok::equal) ||
      (openAngles_ == 0 && token.isOneOf(tok::comma, tok::r_paren, tok::colon)))
    qualifier_.clear();
}

} // namespace arc_rewrite
