#include "render/RuntimeNames.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace arc_rewrite {
namespace {

constexpr llvm::StringRef runtimePrefix = "arc::";

void qualify(std::string& text) {
  for (size_t at = text.find(runtimePrefix); at != std::string::npos;
       at = text.find(runtimePrefix, at + runtimePrefix.size())) {
    const llvm::StringRef before = llvm::StringRef(text).take_front(at);
    // ARC_AT_EXIT qualifies its call itself.
    const bool isDeferred = before.rtrim("0123456789, ").rtrim("_N(").ends_with("ARC_AT_EXIT");
    if (before.empty())
      text.insert(at, " ::");
    else if (!isDeferred && before.back() != ':' &&
             !clang::isAsciiIdentifierContinue(before.back()))
      text.insert(at, "::");
  }
}

void qualify(llvm::MutableArrayRef<Edit> edits) {
  for (Edit& edit : edits)
    for (auto& piece : llvm::concat<Text::value_type>(edit.before, edit.after)) {
      if (auto* text = std::get_if<std::string>(&piece))
        qualify(*text);
      else
        qualify(std::get<Excerpt>(piece).ownEdits);
    }
}

} // namespace

void qualifyRuntimeNames(const TokenStream& tokens, llvm::MutableArrayRef<Edit> edits) {
  if (llvm::any_of(llvm::seq(tokens.size()), [&](TokenIndex index) {
        return tokens.spelling(index) == "arc" && tokens[index + 1].kind != clang::tok::coloncolon;
      }))
    qualify(edits);
}

} // namespace arc_rewrite
