// Keeps the file names in an inlined header meaning what they meant in its own folder.
#pragma once

#include "render/Splice.h"

namespace arc_rewrite {

/// The file's name in quotes, as the main file would include it. If it has none, refuses at
/// `blame`.
std::optional<std::string> nameFromMainFolder(const Unit& unit, clang::FileEntryRef file,
                                              clang::SourceLocation blame);

/// Whether a header's quoted name would find another file once the main file's folder is on the
/// search path, as it is for the output. Inlining that header respells the name.
bool isShadowedByMainFolder(const Unit& unit, const Inclusion& inclusion);

/// The host compiler looks for a quoted name in the main file's folder first, and then on the
/// search path, whichever header the name came from.
class HeaderNames {
public:
  HeaderNames(const Unit& unit, clang::FileID header, const LexedText& text);

  /// Adds the patches that a directive needs, or refuses it and returns false. `inclusion` is what
  /// the directive did, if it is an #include that was reached.
  bool respell(const Directive& directive, const Inclusion* inclusion, Patches& patches) const;

private:
  bool respellInclude(const Directive& directive, const Inclusion* inclusion,
                      Patches& patches) const;
  bool respellQuery(llvm::ArrayRef<RawToken> call, bool inCondition, Patches& patches) const;
  bool replaceName(llvm::ArrayRef<RawToken> tokens, llvm::StringRef before,
                   clang::FileEntryRef file, Patches& patches) const;
  [[nodiscard]] bool changesMeaning(llvm::StringRef name) const;
  [[nodiscard]] clang::OptionalFileEntryRef find(llvm::StringRef name) const;
  void refuse(const RawToken& token, const llvm::Twine& message) const;

  const Unit& unit_;
  clang::FileID header_;
  const LexedText& text_;
  clang::DirectoryEntryRef folder_;
  clang::DirectoryEntryRef mainFolder_;
};

} // namespace arc_rewrite
