// A line is cut wherever its highlight changes, or a replacement begins or ends.
#include "views/HtmlCode.h"

#include "views/Printing.h"

#include <llvm/ADT/StringExtras.h>

namespace arc_rewrite {
namespace {

/// Where the run of equal values that starts at `begin` ends, at `limit` or before.
template <class T> unsigned endOfRun(const std::vector<T>& values, unsigned begin, unsigned limit) {
  unsigned end = begin;
  while (end < limit && values[end] == values[begin])
    ++end;
  return end;
}

} // namespace

std::string htmlText(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream stream(escaped);
  llvm::printHTMLEscaped(printable(text), stream);
  return escaped;
}

HtmlCode::Side::Side(const std::string& text)
    : text(text), highlights(highlight(text)), replacements(text.size()) {}

HtmlCode::HtmlCode(const FileReport& file, size_t firstRemark)
    : file_(file), firstRemark_(firstRemark), source_(file.source), output_(file.output) {
  for (const FileReport::Replacement& each : file.replacements)
    for (const auto& [side, extent] :
         {std::pair(&source_, each.erased), std::pair(&output_, each.inserted)})
      for (unsigned byte = extent.begin; byte < extent.end; ++byte)
        side->replacements[byte] = &each;
  for (const Remark& remark : file.remarks) {
    anchored_.emplace(remark.anchor.begin, &remark);
    anchored_.emplace(remark.anchor.end, &remark);
  }
}

void HtmlCode::printSource(unsigned line, llvm::raw_ostream& out) const {
  print(source_, file_.lines[line].source, "del", out);
}

void HtmlCode::printOutput(unsigned line, llvm::raw_ostream& out) const {
  print(output_, file_.lines[line].output, "ins", out);
}

size_t HtmlCode::numberOf(const Remark& remark) const {
  return firstRemark_ + static_cast<size_t>(&remark - file_.remarks.data());
}

void HtmlCode::print(const Side& side, Extent extent, llvm::StringRef changeTag,
                     llvm::raw_ostream& out) const {
  const auto end = static_cast<unsigned>(extent.begin + extent.in(side.text).rtrim("\r\n").size());
  for (unsigned begin = extent.begin; begin < end;) {
    const unsigned runEnd = endOfRun(side.replacements, begin, end);
    const bool isChanged = side.replacements[begin] != nullptr;
    if (isChanged)
      out << '<' << changeTag << '>';
    while (begin < runEnd) {
      const Extent piece{begin, endOfRun(side.highlights, begin, runEnd)};
      printPiece(side, piece, out);
      begin = piece.end;
    }
    if (isChanged)
      out << "</" << changeTag << '>';
  }
}

void HtmlCode::printPiece(const Side& side, Extent piece, llvm::raw_ostream& out) const {
  const Highlight how = side.highlights[piece.begin];
  const FileReport::Replacement* replacement = side.replacements[piece.begin];
  const llvm::StringRef text = piece.in(side.text);
  if (const RuntimeName* name = &side == &output_ && replacement && how == Highlight::Name
                                    ? findRuntimeName(text)
                                    : nullptr) {
    out << "<b class=\"" << name->family->name << "\" data-meaning=\"" << htmlText(name->meaning)
        << "\" data-remarks=\"";
    llvm::interleave(
        remarksFor(*name, *replacement), out, [&](const Remark* each) { out << numberOf(*each); },
        " ");
    out << "\">" << text << "</b>";
    return;
  }
  const bool isColoured = how != Highlight::Plain && how != Highlight::Name;
  if (isColoured)
    out << "<i class=" << static_cast<char>(how) << '>';
  llvm::interleave(
      llvm::split(text, '\n'), out,
      [&](llvm::StringRef line) { out << htmlText(line.rtrim('\r')); }, "\n");
  if (isColoured)
    out << "</i>";
}

/// Those of the name's family whose text goes where the name is, or failing that on its line, since
/// some text is moved.
std::vector<const Remark*> HtmlCode::remarksFor(const RuntimeName& name,
                                                const FileReport::Replacement& place) const {
  constexpr size_t mostShown = 4;
  const Extent line = file_.lines[file_.lineAt(place.erased.begin)].source;
  std::vector<const Remark*> found;
  for (const Extent searched : {place.erased, Extent{line.begin, line.end - 1}}) {
    for (const auto& [offset, remark] : llvm::make_range(anchored_.lower_bound(searched.begin),
                                                         anchored_.upper_bound(searched.end))) {
      if (&familyOf(remark->kind) == name.family && !llvm::is_contained(found, remark))
        found.push_back(remark);
      if (found.size() == mostShown)
        break;
    }
    // A name that has nothing at its own place is only a part of some other operation.
    if (!found.empty() || name.name == "adopt" || llvm::isUpper(name.name.front()))
      break;
  }
  return found;
}

} // namespace arc_rewrite
