// A site that both loses and gains an outcome has chosen differently. One that only loses or only
// gains may be innocent, since the rewriter adds calls, hands some to the runtime, and moves text
// to other lines.
#include "verify/Comparison.h"

namespace arc_rewrite {
namespace {

struct Change {
  Site site;
  Outcomes lost;
  Outcomes gained;
  bool isOnBothSides = false;

  [[nodiscard]] bool swaps() const { return !lost.all().empty() && !gained.all().empty(); }
};

Outcomes without(const Outcomes& outcomes, const Outcomes& others) {
  Outcomes rest;
  for (const Outcome& outcome : outcomes.all())
    if (!others.contains(outcome))
      rest.add(outcome);
  return rest;
}

/// The library's outcomes are left out, since the rewriter adds and removes calls to it.
Outcomes moreFrequentIn(const Outcomes& outcomes, const Outcomes& others) {
  Outcomes more;
  for (const Outcome& outcome : outcomes.all())
    if (outcome.kind != Outcome::Kind::Library && outcome.count > others.countOf(outcome))
      more.add(outcome);
  return more;
}

void addAll(Outcomes& to, const Outcomes& from) {
  for (const Outcome& outcome : from.all())
    to.add(outcome);
}

/// Whether a site stands for one instantiation or for all of them.
enum class Grain : std::uint8_t { Instantiation, Template };

Change changeBetween(const Site& site, const Outcomes& before, const Outcomes& after, Grain grain) {
  // A line that asks several times may keep all its outcomes though one of them has changed.
  if (grain == Grain::Instantiation && !site.sumsUpUses())
    if (Change shift{site, moreFrequentIn(before, after), moreFrequentIn(after, before), true};
        shift.swaps())
      return shift;
  return {site, without(before, after), without(after, before), true};
}

std::vector<Change> changesBetween(const Choices& source, const Choices& output, Grain grain) {
  std::vector<Change> changes;
  for (const auto& [site, before] : source) {
    const auto after = output.find(site);
    if (after == output.end())
      changes.push_back({site, before, {}, false});
    else
      changes.push_back(changeBetween(site, before, after->second, grain));
  }
  for (const auto& [site, after] : output)
    if (!source.contains(site))
      changes.push_back({site, {}, after, false});
  return changes;
}

/// Knows the outcomes that left one site and turned up at another with the same name.
class Moves {
public:
  explicit Moves(llvm::ArrayRef<Change> changes) {
    for (const Change& change : changes) {
      if (change.swaps())
        continue;
      for (const Outcome& outcome : change.lost.all())
        lost_[keyFor(change.site, outcome)].add(outcome);
      for (const Outcome& outcome : change.gained.all())
        gained_[keyFor(change.site, outcome)].add(outcome);
    }
  }

  [[nodiscard]] bool explain(const Site& site, const Outcome& outcome) const {
    const auto holds = [&](const Table& table) {
      const auto found = table.find(keyFor(site, outcome));
      return found != table.end() && found->second.contains(outcome);
    };
    return holds(lost_) && holds(gained_);
  }

private:
  using Key = std::tuple<Site::Kind, std::string, unsigned, UserLine>;
  using Table = std::map<Key, Outcomes>;

  static Key keyFor(const Site& site, const Outcome& outcome) {
    return {site.kind, site.name, site.place.file, outcome.declaredAt};
  }

  Table lost_;
  Table gained_;
};

bool isDifference(const Change& change, const Moves& moves, Grain grain) {
  // A `noexcept` that is lost, as with `std::less` on slots, shows only to those who ask.
  if (change.site.kind == Site::Kind::Noexcept)
    return change.swaps() && change.gained.all().front().answer != 0;
  if (change.swaps())
    return true;
  if (!change.isOnBothSides || change.site.kind == Site::Kind::Forwardable)
    return false;
  const auto isUnexplained = [&](const Outcome& outcome) {
    return outcome.kind != Outcome::Kind::Library && !moves.explain(change.site, outcome);
  };
  return llvm::any_of(change.lost.all(), isUnexplained) ||
         (grain == Grain::Instantiation && llvm::any_of(change.gained.all(), isUnexplained));
}

std::string describe(const Site& site) {
  switch (site.kind) {
  case Site::Kind::Function:
  case Site::Kind::Forwardable:
    return "the output would choose a different overload of '" + site.name + "'";
  case Site::Kind::Branch:
    return "the output would take the other branch of this 'if constexpr'";
  case Site::Kind::Trait:
    return "in the output, '" + site.name + "' would give another answer for a slot";
  case Site::Kind::Noexcept:
    return "in the output, '" + site.name + "' would be noexcept";
  case Site::Kind::Specialisation:
    return "the output would choose a different specialisation of '" + site.name + "'";
  case Site::Kind::Override:
    return "in the output, '" + site.name + "' would not override the same functions";
  case Site::Kind::Use:
    return "the source uses this '" + site.name + "', but the output would choose another";
  case Site::Kind::Deduction:
    return "the output would give this '" + site.name +
           "' a managed pointer, but the source chooses another";
  }
  llvm_unreachable("unknown kind of site");
}

/// A specialisation is blamed on the line that asked for it, or else on the user's definition.
UserLine placeToBlame(const Change& change) {
  if (change.site.kind != Site::Kind::Specialisation)
    return change.site.place;
  for (const auto member : {&Outcome::requestedAt, &Outcome::declaredAt})
    for (const Outcomes* outcomes : {&change.lost, &change.gained})
      for (const Outcome& outcome : outcomes->all())
        if (outcome.*member)
          return outcome.*member;
  return change.site.place;
}

Objection objectionTo(const Change& change) {
  Objection objection{{placeToBlame(change), describe(change.site)}};
  for (const Outcome& outcome : change.lost.all())
    objection.notes.push_back({outcome.declaredAt, "the source chooses this"});
  for (const Outcome& outcome : change.gained.all())
    objection.notes.push_back({outcome.declaredAt, "the output would choose this"});
  if (change.site.kind == Site::Kind::Trait && !change.lost.all().empty())
    objection.notes.push_back({change.lost.all().front().requestedAt, "for this use"});
  return objection;
}

std::vector<Objection> findDifferences(llvm::ArrayRef<Change> changes, Grain grain) {
  const Moves moves(changes);
  std::vector<Objection> objections;
  for (const Change& change : changes)
    if (!change.site.sumsUpUses() && isDifference(change, moves, grain))
      objections.push_back(objectionTo(change));
  return objections;
}

Choices withInstantiationsMerged(const Choices& choices) {
  Choices merged;
  for (const auto& [site, outcomes] : choices)
    addAll(merged[{site.kind, site.name, site.place}], outcomes);
  return merged;
}

std::vector<Objection> findLostUses(llvm::ArrayRef<Change> changes) {
  std::vector<Objection> objections;
  for (const Change& change : changes)
    if (change.site.kind == Site::Kind::Use && change.isOnBothSides && !change.lost.all().empty())
      objections.push_back({{change.site.place, describe(change.site)}});
  return objections;
}

std::vector<Objection> findGainedDeductions(llvm::ArrayRef<Change> changes) {
  std::vector<Objection> objections;
  for (const Change& change : changes)
    if (change.site.kind == Site::Kind::Deduction && !change.gained.all().empty())
      objections.push_back({{change.site.place, describe(change.site)}});
  return objections;
}

} // namespace

std::vector<Objection> compareChoices(const Choices& source, const Choices& output) {
  const std::vector<Change> changes = changesBetween(source, output, Grain::Instantiation);
  std::vector<Objection> objections = findDifferences(changes, Grain::Instantiation);
  // Lowering may have changed an instantiation's arguments beyond recognition.
  const std::vector<Change> merged = changesBetween(
      withInstantiationsMerged(source), withInstantiationsMerged(output), Grain::Template);
  llvm::append_range(objections, findDifferences(merged, Grain::Template));
  // A choice that the library makes, as in std::visit, shows only as a function that is left
  // unused. So does any other change of overload, which has been blamed on a better line.
  if (objections.empty())
    objections = findLostUses(changes);
  // The overload that the library passed over may be used elsewhere.
  if (objections.empty())
    objections = findGainedDeductions(changes);
  return objections;
}

} // namespace arc_rewrite
