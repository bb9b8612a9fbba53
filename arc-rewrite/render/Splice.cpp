// Tracks which source line the output stands on, and says so whenever that is the wrong one.
#include "render/Splice.h"

#include "render/Glue.h"

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/SourceManager.h>

#include <utility>

namespace arc_rewrite {
namespace {

using llvm::StringRef;

bool isCloser(char character) { return StringRef(">)],;").contains(character); }

bool endsInSplice(StringRef text) {
  if (!text.consume_back("\r\n"))
    text = text.drop_back();
  return text.rtrim(" \t").ends_with("\\");
}

class Splicer {
public:
  Splicer(const Unit& unit, TextSpan span, Layout layout)
      : unit_(unit), span_(span), layout_(layout), cursor_(span.begin) {}

  std::string run(llvm::ArrayRef<Patch> patches) {
    while (!patches.empty()) {
      const size_t left = patches.size();
      const Patch& patch = patches.consume_front();
      unsigned end = patch.end;
      while (patch.tidies && !patches.empty() && continuesErasure(end, patches.front()))
        end = patches.consume_front().end;
      copyUpTo(patch.begin);
      insert(patch, end);
      if (insertions_)
        noteInsertion(patch, left - patches.size());
      eraseUpTo(end);
    }
    copyUpTo(span_.end);
    return std::move(output_);
  }

  SplicedLines runWithinFile(llvm::ArrayRef<Patch> patches) {
    line_ = lineOf(span_.begin);
    insertions_.emplace();
    std::string text = run(patches);
    return {std::move(text), std::move(*insertions_)};
  }

private:
  /// What the next text decides about the space before it.
  enum class Gap : std::uint8_t {
    AsWritten,
    Erased, ///< Of the spaces on both sides of erased tokens, one is enough.
    Moved,  ///< A space that was before a replacement now belongs after it.
  };

  [[nodiscard]] StringRef source(unsigned begin, unsigned end) const {
    return textOf(unit_, {span_.file, begin, end});
  }

  [[nodiscard]] bool continuesErasure(unsigned end, const Patch& next) const {
    return next.tidies && next.text.empty() && isBlank(source(end, next.begin));
  }

  void copyUpTo(unsigned end) {
    const StringRef text = source(cursor_, end);
    if (layout_ == Layout::Lines)
      writeSource(text, end);
    else
      writeSource(LexedText(unit_, text).onOneLine(), end);
  }

  void eraseUpTo(unsigned end) {
    const bool hasLayout = layout_ == Layout::Lines && cursor_ != end;
    writeSource(hasLayout ? LexedText(unit_, source(cursor_, end)).layout() : "", end);
  }

  void writeSource(StringRef text, unsigned end) {
    if (!text.empty()) {
      goToLineOf(cursor_);
      write(text);
      line_ = lineOf(end);
    }
    cursor_ = end;
  }

  void insert(const Patch& patch, unsigned end) {
    if (patch.text.empty()) {
      if (patch.tidies && gap_ == Gap::AsWritten)
        gap_ = Gap::Erased;
      return;
    }
    if (patch.text == " " && (output_.empty() || clang::isWhitespace(output_.back())))
      return;
    if (patch.home || !line_)
      goToLineOf(patch.home.value_or(patch.begin));
    // `Node *p` becomes `Strong<Node> p`.
    const bool movesSpace = patch.tidies && isCloser(patch.text.front()) && dropSpace();
    write(patch.text);
    if (movesSpace && end != span_.end)
      gap_ = Gap::Moved;
    if (hasLineBreak(patch.text))
      line_.reset();
  }

  /// The other patches that were applied with this one only erase.
  void noteInsertion(const Patch& patch, size_t patches) {
    const auto end = static_cast<unsigned>(StringRef(output_).rtrim(' ').size());
    const auto length = static_cast<unsigned>(StringRef(patch.text).trim(' ').size());
    insertions_->emplace_back(end - length, end);
    insertions_->insert(insertions_->end(), patches - 1, {end, end});
  }

  void write(StringRef text) {
    const char next = text.front();
    const Gap gap = std::exchange(gap_, Gap::AsWritten);
    if (gap == Gap::Erased && next == ' ' && needsNoSpace())
      text = text.drop_front();
    else if (gap == Gap::Erased && (isCloser(next) || clang::isVerticalWhitespace(next)))
      dropSpace();
    else if (gap == Gap::Moved && !isCloser(next) && !clang::isWhitespace(next))
      output_ += ' ';
    appendApart(output_, text);
  }

  [[nodiscard]] bool needsNoSpace() const {
    return output_.empty() || clang::isWhitespace(output_.back()) ||
           StringRef("<([").contains(output_.back());
  }

  /// Leaves indentation and alignment alone.
  bool dropSpace() {
    const StringRef end = StringRef(output_).take_back(2);
    if (end.size() < 2 || end.back() != ' ' || clang::isWhitespace(end.front()))
      return false;
    output_.pop_back();
    return true;
  }

  [[nodiscard]] unsigned lineOf(unsigned offset) const {
    return unit_.sources.getLineNumber(span_.file, offset);
  }

  void goToLineOf(unsigned offset) {
    if (layout_ == Layout::OneLine || line_ == lineOf(offset))
      return;
    if (!output_.empty() && output_.back() != '\n')
      output_ += '\n';
    if (!output_.empty() && endsInSplice(output_))
      output_ += '\n';
    const clang::PresumedLoc place =
        unit_.sources.getPresumedLoc(unit_.sources.getComposedLoc(span_.file, offset));
    output_ += "#line " + std::to_string(place.getLine()) + ' ' +
               stringLiteral(place.getFilename()) + '\n';
    line_ = lineOf(offset);
  }

  const Unit& unit_;
  TextSpan span_;
  Layout layout_;
  unsigned cursor_;
  std::string output_;
  /// The line of the file that the host compiler takes the output's last line for, if any.
  std::optional<unsigned> line_;
  Gap gap_ = Gap::AsWritten;
  std::optional<decltype(SplicedLines::insertions)> insertions_;
};

} // namespace

void sortPatches(Patches& patches) {
  std::multimap<unsigned, Patch> sorted;
  for (Patch& patch : patches)
    sorted.emplace(patch.begin, std::move(patch));
  llvm::move(llvm::make_second_range(sorted), patches.begin());
}

std::string splice(const Unit& unit, TextSpan span, llvm::ArrayRef<Patch> patches, Layout layout) {
  return Splicer(unit, span, layout).run(patches);
}

SplicedLines spliceLines(const Unit& unit, TextSpan lines, llvm::ArrayRef<Patch> patches) {
  return Splicer(unit, lines, Layout::Lines).runWithinFile(patches);
}

} // namespace arc_rewrite
