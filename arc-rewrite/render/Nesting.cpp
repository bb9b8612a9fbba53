// Recurses only where an excerpt holds an edit that has an excerpt of its own.
#include "render/Nesting.h"

#include "render/Glue.h"

#include <llvm/ADT/DenseSet.h>

#include <algorithm>
#include <tuple>

namespace arc_rewrite {
namespace {

bool replaces(const Edit& edit) { return edit.kind == Edit::Kind::Replace; }

bool quotes(const Edit& edit, TokenRange range) {
  return llvm::any_of(llvm::concat<const Text::value_type>(edit.before, edit.after),
                      [&](const Text::value_type& part) {
                        const auto* excerpt = std::get_if<Excerpt>(&part);
                        return excerpt && excerpt->range.contains(range);
                      });
}

/// An edit, and its place among all that are in force. An excerpt's own edits come last.
struct Ranked {
  const Edit* edit = nullptr;
  size_t list = 0;
  size_t index = 0;
};

/// In the order that their text opens.
bool opensBefore(const Ranked& left, const Ranked& right) {
  const auto key = [](const Ranked& own, const Ranked& other) {
    return std::tuple(own.edit->range.first, other.edit->range.last, replaces(*own.edit),
                      other.list, other.index);
  };
  return key(left, right) < key(right, left);
}

class Nester {
public:
  Nester(const Unit& unit, Placer& placer) : unit_(unit), placer_(placer) {}

  std::optional<std::vector<Change>> run(llvm::ArrayRef<Edit> edits) {
    bringIntoForce(edits);
    std::vector<Change> changes = resolve(std::vector(inForce_.front()));
    return refused_ ? std::nullopt : std::optional(std::move(changes));
  }

private:
  void bringIntoForce(llvm::ArrayRef<Edit> edits) {
    std::vector<Ranked> list;
    for (const auto [index, edit] : llvm::enumerate(edits))
      list.push_back({&edit, inForce_.size(), index});
    std::ranges::sort(list, opensBefore);
    inForce_.push_back(std::move(list));
  }

  std::vector<Change> resolve(llvm::ArrayRef<Ranked> edits) {
    std::vector<Change> changes;
    std::vector<TokenRange> enclosing;
    const Ranked* replacement = nullptr;
    for (const Ranked& ranked : edits) {
      const TokenRange range = ranked.edit->range;
      while (!enclosing.empty() && enclosing.back().last < range.first)
        enclosing.pop_back();
      if (!enclosing.empty() && !enclosing.back().contains(range)) {
        refuse(range, "two changes to this code overlap, so it cannot be rewritten");
        continue;
      }
      enclosing.push_back(range);

      if (!replacement || !replacement->edit->range.contains(range)) {
        changes.push_back(spell(ranked));
        if (replaces(*ranked.edit))
          replacement = &ranked;
      } else if (replacement->edit->range == range && replacement->list == ranked.list &&
                 spell(ranked).before != changes.back().before) {
        refuse(range, "this code needs two different replacements, so it cannot be rewritten");
      }
    }
    return changes;
  }

  Change spell(const Ranked& ranked) {
    const Edit& edit = *ranked.edit;
    beingSpelled_.insert(&edit);
    Change change{edit.range, replaces(edit), spell(edit.before, ranked),
                  spell(edit.after, ranked)};
    beingSpelled_.erase(&edit);
    return change;
  }

  std::string spell(const Text& text, const Ranked& holder) {
    std::string spelled;
    bool followsExcerpt = false;
    for (const Text::value_type& part : text) {
      const auto* excerpt = std::get_if<Excerpt>(&part);
      if (excerpt)
        appendApart(spelled, spell(*excerpt, holder));
      else if (followsExcerpt)
        appendApart(spelled, std::get<std::string>(part));
      else
        spelled += std::get<std::string>(part);
      followsExcerpt = excerpt != nullptr;
    }
    return spelled;
  }

  std::string spell(const Excerpt& excerpt, const Ranked& holder) {
    bringIntoForce(excerpt.ownEdits);
    const std::vector<Change> changes = resolve(editsOf(excerpt.range, holder));
    inForce_.pop_back();
    return placer_.copy(excerpt.range, decorate(changes),
                        excerpt.keepsLines ? Layout::Lines : Layout::OneLine);
  }

  [[nodiscard]] std::vector<Ranked> editsOf(TokenRange range, const Ranked& holder) const {
    std::vector<Ranked> edits;
    for (const std::vector<Ranked>& list : inForce_) {
      const auto startOf = [](const Ranked& ranked) { return ranked.edit->range.first; };
      const bool isOwn = &list == &inForce_.back();
      for (auto next = std::ranges::lower_bound(list, range.first, {}, startOf);
           next != list.end() && startOf(*next) <= range.last; ++next)
        if (range.contains(next->edit->range) && (isOwn || !isLeftOut(*next, range, holder)))
          edits.push_back(*next);
    }
    std::ranges::sort(edits, opensBefore);
    return edits;
  }

  /// A copy never holds a copy of itself, nor a wrap that will be around it anyway.
  [[nodiscard]] bool isLeftOut(const Ranked& ranked, TokenRange range, const Ranked& holder) const {
    const Edit& edit = *ranked.edit;
    if (beingSpelled_.contains(&edit) || quotes(edit, range))
      return true;
    return edit.range == range &&
           (replaces(edit) || (holder.edit->range == range && opensBefore(ranked, holder)));
  }

  void refuse(TokenRange range, const char* message) {
    unit_.reporter.refuse({unit_.tokens[range.first].location, unit_.tokens[range.last].location},
                          message);
    refused_ = true;
  }

  const Unit& unit_;
  Placer& placer_;
  /// All the edits, then those of each excerpt that is being spelled. Each list is in order.
  std::vector<std::vector<Ranked>> inForce_;
  llvm::DenseSet<const Edit*> beingSpelled_;
  bool refused_ = false;
};

} // namespace

std::optional<std::vector<Change>> nestEdits(const Unit& unit, llvm::ArrayRef<Edit> edits,
                                             Placer& placer) {
  return Nester(unit, placer).run(edits);
}

} // namespace arc_rewrite
