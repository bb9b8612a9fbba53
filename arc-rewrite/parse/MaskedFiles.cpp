// A file that needs masks is swapped for a writable copy, so that unmasking moves nothing.
#include "parse/MaskedFiles.h"

#include "parse/Masks.h"
#include "parse/Splices.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/Support/MemoryBuffer.h>

#include <algorithm>
#include <optional>

namespace arc_rewrite {
namespace {

/// What the bytes are, if they are not text. Clang itself reports a foreign byte order mark.
std::optional<llvm::StringRef> foreignEncoding(llvm::StringRef bytes) {
  const llvm::StringRef start = bytes.take_front(256);
  const size_t zeros = start.count('\0');
  // Compilers let a stray NUL pass.
  if (zeros <= 1)
    return std::nullopt;
  const bool alternates = zeros * 3 > start.size() && !start.contains(llvm::StringRef("\0\0", 2));
  return alternates ? "UTF-16" : "binary data";
}

void addSynonym(clang::IdentifierTable& names, const Mask& mask) {
  const std::string synonym = withoutSplices(mask.text);
  names.get(llvm::StringRef(synonym).rtrim(), names.get(mask.keyword).getTokenID());
}

} // namespace

MaskedFiles::MaskedFiles(clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {
  const clang::SourceManager& sources = preprocessor.getSourceManager();
  if (const auto mainFile = sources.getFileEntryRefForID(sources.getMainFileID()))
    mask(*mainFile, /*isSystem=*/false, {});
}

void MaskedFiles::InclusionDirective(clang::SourceLocation, const clang::Token&, llvm::StringRef,
                                     bool, clang::CharSourceRange nameRange,
                                     clang::OptionalFileEntryRef file, llvm::StringRef,
                                     llvm::StringRef, const clang::Module*, bool,
                                     clang::SrcMgr::CharacteristicKind kind) {
  if (file)
    mask(*file, clang::SrcMgr::isSystem(kind), nameRange.getBegin());
}

size_t MaskedFiles::maskLengthAt(const char* character) const {
  const auto found = covered_.find(character);
  return found == covered_.end() ? 0 : found->second.original.size();
}

void MaskedFiles::unmask() {
  for (const Covered& covered : llvm::make_second_range(covered_))
    std::ranges::copy(covered.original, covered.place);
}

void MaskedFiles::mask(clang::FileEntryRef file, bool isSystem, clang::SourceLocation includedAt) {
  if (!seen_.insert(&file.getFileEntry()).second)
    return;
  clang::SourceManager& sources = preprocessor_.getSourceManager();
  const std::optional<llvm::MemoryBufferRef> buffer = sources.getMemoryBufferForFileOrNone(file);
  if (!buffer) {
    allAreText_ = false;
    return;
  }
  const llvm::StringRef text = buffer->getBuffer();
  if (const auto encoding = foreignEncoding(text)) {
    reportEncoding(file, *encoding, includedAt);
    return;
  }

  std::vector<Mask> masks = maskAtForms(text, preprocessor_.getLangOpts());
  if (isSystem)
    llvm::append_range(masks, maskBlockAsName(text, preprocessor_.getLangOpts()));
  if (masks.empty())
    return;

  auto copy = llvm::WritableMemoryBuffer::getNewUninitMemBuffer(text.size(), file.getName());
  std::ranges::copy(text, copy->getBufferStart());
  for (const Mask& mask : masks) {
    char* place = copy->getBufferStart() + mask.offset;
    covered_[place] = {place, std::string(place, mask.text.size())};
    std::ranges::copy(mask.text, place);
    if (!mask.keyword.empty())
      addSynonym(preprocessor_.getIdentifierTable(), mask);
  }
  sources.overrideFileContents(file, std::move(copy));
}

void MaskedFiles::reportEncoding(clang::FileEntryRef file, llvm::StringRef encoding,
                                 clang::SourceLocation includedAt) {
  allAreText_ = false;
  clang::DiagnosticsEngine& diagnostics = preprocessor_.getDiagnostics();
  diagnostics.Report(includedAt, diagnostics.getCustomDiagID(clang::DiagnosticsEngine::Fatal,
                                                             "'%0' holds %1, not UTF-8 text"))
      << file.getName() << encoding;
}

} // namespace arc_rewrite
