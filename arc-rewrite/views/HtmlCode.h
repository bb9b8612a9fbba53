// A file's source and output as highlighted HTML, with the output's calls tied to their remarks.
#pragma once

#include "views/Highlighting.h"
#include "views/Kinds.h"

namespace arc_rewrite {

/// Printable, and safe in an element or a quoted attribute.
std::string htmlText(llvm::StringRef text);

class HtmlCode {
public:
  /// On the page, the file's remarks are numbered from `firstRemark`.
  HtmlCode(const FileReport& file, size_t firstRemark);

  void printSource(unsigned line, llvm::raw_ostream& out) const;
  void printOutput(unsigned line, llvm::raw_ostream& out) const;
  [[nodiscard]] size_t numberOf(const Remark& remark) const;

private:
  struct Side {
    explicit Side(const std::string& text);

    llvm::StringRef text;
    std::vector<Highlight> highlights;
    /// For each byte, what erased or inserted it, or null.
    std::vector<const FileReport::Replacement*> replacements;
  };

  void print(const Side& side, Extent extent, llvm::StringRef changeTag,
             llvm::raw_ostream& out) const;
  void printPiece(const Side& side, Extent piece, llvm::raw_ostream& out) const;
  [[nodiscard]] std::vector<const Remark*> remarksFor(const RuntimeName& name,
                                                      const FileReport::Replacement& place) const;

  const FileReport& file_;
  size_t firstRemark_;
  Side source_;
  Side output_;
  /// By each end of their anchors.
  std::multimap<unsigned, const Remark*> anchored_;
};

} // namespace arc_rewrite
