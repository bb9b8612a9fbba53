// The graph has two nodes for a class: a pointer to it, which leads to pointers to its derived
// classes and to its members, and its members, which lead to its bases' members and along its
// links. Inheritance so adds two arcs for a base, and not one for each pair of a field and a
// subclass.
#include "cycles/Cycles.h"

#include "cycles/Links.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SCCIterator.h>
#include <llvm/ADT/StringRef.h>

namespace arc_rewrite {
namespace {

using Link = Links::Link;

struct Node {
  std::vector<const Node*> successors;
  /// For each successor, the link that leads there, or null.
  std::vector<const Link*> links;
  unsigned classIndex = 0;
  bool isPointer = false;
};

} // namespace
} // namespace arc_rewrite

// NOLINTBEGIN(readability-identifier-naming): LLVM fixes these names.
template <> struct llvm::GraphTraits<const arc_rewrite::Node*> {
  using NodeRef = const arc_rewrite::Node*;
  using ChildIteratorType = std::vector<NodeRef>::const_iterator;
  static NodeRef getEntryNode(NodeRef node) { return node; }
  static ChildIteratorType child_begin(NodeRef node) { return node->successors.begin(); }
  static ChildIteratorType child_end(NodeRef node) { return node->successors.end(); }
};
// NOLINTEND(readability-identifier-naming)

namespace arc_rewrite {
namespace {

bool isNamedAsBackPointer(const Link& link) {
  const std::string lower = llvm::StringRef(link.field->path).lower();
  const llvm::StringRef name = llvm::StringRef(lower).trim('_');
  return llvm::is_contained({"back", "root", "up"}, name) ||
         llvm::any_of(
             llvm::ArrayRef<llvm::StringRef>{"delegate", "owner", "parent", "prev", "super"},
             [&](llvm::StringRef word) { return name.contains(word); });
}

class CycleFinder {
public:
  explicit CycleFinder(const Classes& classes)
      : classes_(classes), links_(classes), nodes_(2 * size_t{links_.classCount()}) {
    buildGraph();
  }

  Cycles run() {
    Cycles cycles;
    std::vector<Cycles::Suspect> possible;
    for (const bool wantsBackLinks : {true, false})
      for (const Link& link : links_.all())
        if (pointsBack(link) == wantsBackLinks && isInCycle(link) && !reported_.contains(&link))
          if (const Route route = suspectThrough(link); !route.empty()) {
            Cycles::Suspect suspect = report(route);
            (suspect.isLikely ? cycles.suspects : possible).push_back(std::move(suspect));
          }
    llvm::append_range(cycles.suspects, possible);
    for (const Link& link : links_.all())
      if (isInCycle(link) && !reported_.contains(&link))
        cycles.recursive.push_back(hopFor({&link, link.from}, link.to));
    return cycles;
  }

private:
  /// A link, with the class of the object that has it.
  struct Leg {
    const Link* link;
    unsigned holder;
  };
  using Route = std::vector<Leg>;
  /// A node, and whether the way there has followed a link.
  using State = std::pair<const Node*, unsigned>;

  Node& pointerTo(unsigned index) { return nodes_[2 * size_t{index}]; }
  Node& membersOf(unsigned index) { return nodes_[2 * size_t{index} + 1]; }

  static void connect(Node& from, const Node& to, const Link* link = nullptr) {
    from.successors.push_back(&to);
    from.links.push_back(link);
  }

  void buildGraph() {
    Node root;
    for (unsigned index = 0; index < links_.classCount(); ++index) {
      pointerTo(index).isPointer = true;
      pointerTo(index).classIndex = index;
      connect(root, pointerTo(index));
      connect(pointerTo(index), membersOf(index));
    }
    for (const Link& link : links_.all())
      connect(membersOf(link.from), pointerTo(link.to), &link);
    for (unsigned index = 0; index < links_.classCount(); ++index)
      for (const unsigned base : links_.basesOf(index)) {
        connect(pointerTo(base), pointerTo(index));
        connect(membersOf(index), membersOf(base));
      }
    for (auto each = llvm::scc_begin<const Node*>(&root); !each.isAtEnd(); ++each)
      for (const Node* node : *each)
        components_[node] = each->front();
  }

  bool isInCycle(const Link& link) {
    return components_[&membersOf(link.from)] == components_[&pointerTo(link.to)];
  }

  static bool isCapture(const Link& link) {
    return link.deposit && !link.deposit->capturedAs.empty();
  }

  [[nodiscard]] bool areOpposite(const Link& one, const Link& other) const {
    return llvm::any_of(one.field->slots, [&](const std::string& slot) {
      const auto found = classes_.opposites.find(slot);
      return found != classes_.opposites.end() &&
             llvm::any_of(other.field->slots,
                          [&](const auto& each) { return found->second.contains(each); });
    });
  }

  [[nodiscard]] bool hasOpposite(const Link& link) const {
    return llvm::any_of(link.field->slots,
                        [&](const std::string& slot) { return classes_.opposites.contains(slot); });
  }

  /// A field of its own class's type, or a base's.
  [[nodiscard]] bool isRecursive(const Link& link) const {
    return !isCapture(link) && links_.isKindOf(link.from, link.to);
  }

  /// Trees store `this` too, when they rotate or grow at the root.
  [[nodiscard]] bool pointsBack(const Link& link) const {
    return isCapture(link) || isNamedAsBackPointer(link) ||
           (!link.givenSelfBy.empty() && !isRecursive(link));
  }

  Route suspectThrough(const Link& link) {
    if (hasOpposite(link)) {
      const auto isOpposite = [&](const Link& other) { return areOpposite(link, other); };
      if (Route route = shortestThrough(link, isOpposite(link), isOpposite); !route.empty())
        return route;
    }
    if (isRecursive(link) && !isNamedAsBackPointer(link))
      return {};
    // Two fields that are alike only make a tree, and two that point back only make two lists.
    const auto differs = [&](const Link& other) {
      return other.from != link.from || other.to != link.to ||
             isNamedAsBackPointer(other) != isNamedAsBackPointer(link);
    };
    return shortestThrough(link, /*mayBeAlone=*/isCapture(link), differs);
  }

  /// A breadth-first search from the link's target back to its holder. The link comes last.
  Route shortestThrough(const Link& link, bool mayBeAlone,
                        llvm::function_ref<bool(const Link&)> mayFollow) {
    struct Arrival {
      size_t previous;
      const Link* by;
    };
    llvm::MapVector<State, Arrival> reached;
    reached.insert({{&pointerTo(link.to), mayBeAlone}, {0, nullptr}});
    const State goal{&membersOf(link.from), true};
    for (size_t next = 0; next < reached.size() && !reached.contains(goal); ++next) {
      const auto [node, hasFollowed] = reached.begin()[next].first;
      for (const auto [successor, by] : llvm::zip_equal(node->successors, node->links))
        if (components_[successor] == components_[node] && by != &link && (!by || mayFollow(*by)))
          reached.insert({{successor, hasFollowed || by}, {next, by}});
    }
    if (!reached.contains(goal))
      return {};

    Route route;
    const Link* pending = &link;
    for (const auto* step = reached.find(goal); pending || step != reached.begin();
         step = reached.begin() + step->second.previous) {
      // The last pointer before a link has the class of the object that holds it.
      if (const Node* node = step->first.first; pending && node->isPointer)
        route.push_back({std::exchange(pending, nullptr), node->classIndex});
      pending = step->second.by ? step->second.by : pending;
    }
    std::ranges::reverse(route);
    return route;
  }

  [[nodiscard]] Cycles::Hop hopFor(Leg leg, unsigned next) const {
    const Link& link = *leg.link;
    return {.holder = links_.nameOf(leg.holder),
            .declaredIn = links_.nameOf(link.from),
            .path = link.field->path,
            .place = link.field->place,
            .holds = links_.nameOf(link.to),
            .next = links_.nameOf(next),
            .storedAt = link.deposit ? std::optional(link.deposit->place) : std::nullopt,
            .capturedAs = link.deposit ? link.deposit->capturedAs : "",
            .holderId = leg.holder,
            .nextId = next};
  }

  /// Whether the code, and not only the types, suggests that the link closes a cycle.
  [[nodiscard]] bool isBorneOut(const Link& link, unsigned next) const {
    return link.deposit || hasOpposite(link) || llvm::any_of(link.givenSelfBy, [&](unsigned giver) {
             return !isRecursive(link) &&
                    (links_.isKindOf(giver, next) || links_.isKindOf(next, giver));
           });
  }

  Cycles::Suspect report(Route route) {
    const auto back = llvm::find_if(route, [&](Leg leg) { return pointsBack(*leg.link); });
    if (back != route.end() && !pointsBack(*route.back().link))
      std::ranges::rotate(route, back + 1);
    Cycles::Suspect suspect;
    bool needsDerivedClass = false;
    for (const auto [index, leg] : llvm::enumerate(route)) {
      const unsigned next = route[(index + 1) % route.size()].holder;
      reported_.insert(leg.link);
      suspect.hops.push_back(hopFor(leg, next));
      suspect.isLikely |= isBorneOut(*leg.link, next);
      needsDerivedClass |= next != leg.link->to;
    }
    suspect.isLikely |= !needsDerivedClass;
    return suspect;
  }

  const Classes& classes_;
  Links links_;
  std::vector<Node> nodes_;
  /// Each strongly connected component is known by one of its nodes.
  llvm::DenseMap<const Node*, const Node*> components_;
  llvm::DenseSet<const Link*> reported_;
};

} // namespace

Cycles findCycles(const Classes& classes) { return CycleFinder(classes).run(); }

} // namespace arc_rewrite
