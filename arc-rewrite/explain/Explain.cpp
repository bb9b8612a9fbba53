// Gathers the remarks, and turns their tokens into places in files.
#include "explain/Explain.h"

#include "cycles/FindClasses.h"
#include "explain/Explainers.h"
#include "explain/Listing.h"
#include "model/Names.h"

#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class Filer {
public:
  Filer(const Unit& unit, const PatchesByFile& patches) : unit_(unit), sources_(unit.sources) {
    open(sources_.getMainFileID(), patches);
    for (const Inclusion& inclusion : unit.files.inclusions())
      if (inclusion.entered.isValid())
        open(inclusion.entered, patches);
  }

  void addFunctions(ArrayRef<Outline::Function> functions) {
    for (const Outline::Function& function : functions) {
      const FileID id = fileOf(function.tokens.first);
      FileReport* file = find(id);
      functions_.emplace_back(id, file ? file->functions.size() : 0);
      if (file)
        file->functions.push_back({function.name,
                                   extentIn(id, function.tokens, function.tokens.first),
                                   function.isClass});
    }
  }

  void addRemarks(ArrayRef<Draft> drafts, const Outline& outline) {
    const std::vector<Timing> timings = sortedTimings(drafts);
    for (const Draft& draft : drafts) {
      const TokenIndex place = draft.moments.front().shownAt;
      const FileID id = fileOf(place);
      FileReport* file = find(id);
      if (!file)
        continue;
      Remark remark = remarkFrom(draft, id, timings);
      if (const auto function = outline.functionAt(place);
          function && functions_[*function].first == id)
        remark.function = functions_[*function].second;
      file->remarks.push_back(std::move(remark));
    }
  }

  Report finish() {
    Report report;
    for (auto& [id, file] : files_) {
      llvm::sort(file.remarks, [](const Remark& left, const Remark& right) {
        return left.occurrences.front().order < right.occurrences.front().order;
      });
      file.rewrittenFor = realPathOf(unit_, sources_.getMainFileID());
      report.add(realPathOf(unit_, id), std::move(file));
    }
    return report;
  }

private:
  /// Of two that fall together, the one that began later is inside the other, or was declared after
  /// it, and comes first. Temporaries end in the reverse of the order in which they were complete.
  using Timing = std::tuple<TokenIndex, Moment::Phase, TokenIndex, unsigned>;

  static Timing timingOf(const Draft& draft, const Moment& moment) {
    const TokenIndex age = moment.phase == Moment::Phase::Temporaries
                               ? draft.subject.last
                               : std::max(draft.subject.first, draft.madeAt);
    return {moment.after, moment.phase, ~age, draft.sequence};
  }

  static std::vector<Timing> sortedTimings(ArrayRef<Draft> drafts) {
    std::vector<Timing> timings;
    for (const Draft& draft : drafts)
      for (const Moment& moment : draft.moments)
        timings.push_back(timingOf(draft, moment));
    llvm::sort(timings);
    return timings;
  }

  void open(FileID id, const PatchesByFile& patches) {
    if (!unit_.inDialect(sources_.getLocForStartOfFile(id)) ||
        sources_.isInSystemHeader(sources_.getLocForEndOfFile(id)))
      return;
    const auto own = patches.find(id);
    files_.emplace(id, listFile(unit_, id, own == patches.end() ? Patches() : own->second));
  }

  FileReport* find(FileID id) {
    const auto found = files_.find(id);
    return found == files_.end() ? nullptr : &found->second;
  }

  [[nodiscard]] SourceLocation placeOf(TokenIndex token) const {
    return sources_.getFileLoc(unit_.tokens[token].location);
  }

  [[nodiscard]] FileID fileOf(TokenIndex token) const { return sources_.getFileID(placeOf(token)); }

  /// `fallback` stands in for tokens that are in another file, as a field's are for its destructor.
  [[nodiscard]] Extent extentIn(FileID id, TokenRange range, TokenIndex fallback) const {
    if (fileOf(range.first) != id || fileOf(range.last) != id)
      range = {fallback, fallback};
    // A macro may use its arguments in any order.
    const SourceLocation first = placeOf(range.first);
    const TextSpan span = spanBetween(unit_, first, std::max(first, placeOf(range.last)));
    const unsigned start = wholeFile(unit_, id).begin;
    return {span.begin - start, span.end - start};
  }

  [[nodiscard]] std::string macroAround(TokenRange range) const {
    for (const TokenIndex token : {range.first, range.last})
      if (const SourceLocation location = unit_.tokens[token].location;
          unit_.tokens[token].keyword == Keyword::None &&
          sources_.getSpellingLoc(location) != placeOf(token))
        return spellingAt(unit_, placeOf(token));
    return {};
  }

  [[nodiscard]] Remark remarkFrom(const Draft& draft, FileID id, ArrayRef<Timing> timings) const {
    const TokenIndex place = draft.moments.front().shownAt;
    Remark remark{.kind = draft.kind,
                  .status = draft.removedBecause ? Remark::Status::Removed : draft.status,
                  .reason = draft.reason,
                  .removedBecause = draft.removedBecause ? draft.removedBecause : "",
                  .macro = macroAround(draft.subject),
                  .onlyIfManaged = draft.onlyIfManaged,
                  .subject = extentIn(id, draft.subject, place),
                  .anchor = extentIn(id, draft.anchor.value_or(draft.subject), place),
                  .occurrences = {},
                  .function = {}};
    for (const Moment& moment : draft.moments)
      remark.occurrences.push_back(
          {extentIn(id, {moment.shownAt, moment.shownAt}, place).begin,
           static_cast<unsigned>(llvm::lower_bound(timings, timingOf(draft, moment)) -
                                 timings.begin()),
           moment.findsNil});
    return remark;
  }

  const Unit& unit_;
  const SourceManager& sources_;
  std::map<FileID, FileReport> files_;
  /// For each function of the outline, its file and its index there.
  std::vector<std::pair<FileID, unsigned>> functions_;
};

} // namespace

Report explain(const Plan& plan, const PatchesByFile& patches) {
  const Unit& unit = plan.model.unit;
  Drafts drafts(plan);
  for (const auto explainer :
       {explainActions, explainExpressions, explainVariables, explainClosures, explainOwners})
    explainer(drafts);

  Filer filer(unit, patches);
  filer.addFunctions(drafts.outline().functions());
  filer.addRemarks(drafts.all(), drafts.outline());
  Report report = filer.finish();
  report.classes = findClasses(unit);
  return report;
}

} // namespace arc_rewrite
