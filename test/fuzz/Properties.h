// What must hold of the tool's own text handling, whatever the text.
#pragma once

#include <llvm/ADT/Twine.h>
#include <llvm/Support/raw_ostream.h>

#include <cstdlib>
#include <string>

namespace arc_rewrite::fuzz {

/// Aborts, so that libFuzzer saves the input.
inline void require(bool holds, const llvm::Twine& property) {
  if (holds)
    return;
  llvm::errs() << "this does not hold: " << property << '\n';
  std::abort();
}

void checkRawTokens(const std::string& text);
void checkMasks(const std::string& text);
void checkGlue(const std::string& text);

void checkSurvey(const std::string& text);
void checkRendering(const std::string& text);

void checkCacheEntries(const std::string& text);
void checkLineMarkers(const std::string& text);
void checkDependencies(const std::string& text);

} // namespace arc_rewrite::fuzz
