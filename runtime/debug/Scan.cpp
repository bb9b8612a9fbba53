// Walks each object, and turns what the walks find into edges.
#include "Scan.h"

#include "Counting.h"
#include "Loop.h"
#include "PoolEntries.h"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <string_view>

namespace arc::detail {
namespace {

/// A copy constructor could wait for a lock whose owner is not in this process.
constexpr unsigned secondsWithoutProgress = 10;
constexpr NodeIndex nodesPerProgress = 4096;
constexpr std::size_t longestKeyShown = 40;

struct Label {
  Text text;
  Key shape = 1;

  explicit Label(const Place* place) { append(place); }

  void append(const Place* place) {
    if (!place)
      return;
    append(place->outer);
    shape = combine(shape, place->kind == Place::Kind::Field ? place->text : "[]");
    if (place->kind == Place::Kind::Field) {
      text << "." << place->text;
    } else if (place->kind == Place::Kind::TextKey) {
      const auto length = static_cast<std::size_t>(place->number);
      (text << "[\"").escaped({place->text, std::min(length, longestKeyShown)})
          << (length > longestKeyShown ? "...\"]" : "\"]");
    } else {
      text << (place->kind == Place::Kind::Position ? "[#" : "[") << place->number << "]";
    }
  }
};

class Scanner {
public:
  Graph run(OwnPools pools) {
    addObjects();
    if (pools == OwnPools::AsIfDrained)
      discountPools();
    // Parts join the end as they are found, so nothing recurses from one node to another.
    for (current_ = 0; current_ < graph_.nodes.size(); ++current_) {
      if (current_ % nodesPerProgress == 0)
        alarm(secondsWithoutProgress);
      graph_.nodes[current_].firstEdge = static_cast<EdgeIndex>(graph_.edges.size());
      const Body body = bodies_[current_];
      body.walk(body.address, nullptr);
      graph_.nodes[current_].endEdge = static_cast<EdgeIndex>(graph_.edges.size());
    }
    alarm(0);
    return std::move(graph_);
  }

  void addObjectEdge(const void* slot, const Object* object, const Place* place) {
    const NodeIndex* target = objects_.find(keyOf(object));
    if (target && slots_.insert(keyOf(slot)))
      addEdge(*target, Label(place), nullptr);
  }

  void addPartEdge(const void* slot, const void* part, Walk walk, long owners, const Place* place) {
    // A shared_ptr that shares the count of something else may lead to a global.
    if (Dl_info file; dladdr(part, &file) || !slots_.insert(keyOf(slot)))
      return;
    const Key key = combine(keyOf(part), reinterpret_cast<std::uintptr_t>(walk));
    if (!parts_.find(key))
      parts_[key] = addNode(nullptr, 0, owners, {part, walk});
    addEdge(parts_[key], Label(place), nullptr);
  }

  void addClosureEdges(const void* slot, void (*copy)(const void*), const void* key,
                       const Place* place) {
    if (!slots_.insert(keyOf(slot)) || !findRetainsOfCopy(slot, copy))
      return;
    const ClosureSite* site = closureSite(key);
    for (std::size_t position = 0; position < retained_.size(); ++position) {
      Label label(place);
      if (const Text names = site ? site->capturesAt(position, retained_.size()) : Text();
          names.size() > 0) {
        label.text << " (captures " << names.view() << ")";
        label.shape = combine(combine(label.shape, names.view()), keyOf(site));
      }
      if (const NodeIndex* target = objects_.find(keyOf(retained_[position])))
        addEdge(*target, label, site ? site->line : nullptr);
    }
  }

  void markRepeatingTimer() { graph_.nodes[current_].loopReferences = 1; }

  void noteCount(const Object* object, CountChange change) {
    if (change == CountChange::Retain) {
      retained_.push(object);
      return;
    }
    const auto first = std::make_reverse_iterator(retained_.begin());
    const auto retain = std::find(std::make_reverse_iterator(retained_.end()), first, object);
    if (retain == first) {
      spoilCopy();
      return;
    }
    std::copy(retain.base(), retained_.end(), std::prev(retain.base()));
    retained_.pop();
  }

  /// The copy has done more than share what the original holds.
  void spoilCopy() { copyIsFaithful_ = false; }

private:
  struct Body {
    const void* address;
    Walk walk;
  };

  /// The counts are read now, before the copies of closures raise them.
  void addObjects() {
    Vector<Record> records;
    liveRecords->forEach([&](const Record& record) { records.push(record); });
    std::sort(records.begin(), records.end(),
              [](const Record& left, const Record& right) { return left.serial < right.serial; });
    for (const Record& record : records)
      if (const Word word = loadWord(record.object); word >= oneReference && !(word & dyingFlag))
        objects_[keyOf(record.object)] = addNode(record.origin, record.serial, word / oneReference,
                                                 {record.whole, record.origin->type.walk});
  }

  void discountPools() {
    forEachPoolEntry([&](PoolEntry entry, std::size_t) {
      if (const NodeIndex* node =
              isBoundary(entry) ? nullptr : objects_.find(keyOf(objectIn(entry))))
        --graph_.nodes[*node].count;
    });
  }

  NodeIndex addNode(const Origin* origin, std::uint64_t serial, std::int64_t count, Body body) {
    graph_.nodes.push({origin, serial, static_cast<std::uint64_t>(count), 0, 0, 0});
    bodies_.push(body);
    return static_cast<NodeIndex>(bodies_.size() - 1);
  }

  void addEdge(NodeIndex target, const Label& label, const char* closureLine) {
    const std::size_t start = graph_.labels.size();
    graph_.edges.push({current_, target, start, label.shape, closureLine});
    graph_.labels.resize(start + label.text.size() + 1);
    std::copy_n(label.text.chars(), label.text.size(), &graph_.labels[start]);
  }

  bool findRetainsOfCopy(const void* closure, void (*copy)(const void*)) {
    retained_.clear();
    copyIsFaithful_ = true;
    try {
      copy(closure);
    } catch (...) {
      spoilCopy();
    }
    return copyIsFaithful_;
  }

  Graph graph_;
  Vector<Body> bodies_;
  Table<NodeIndex> objects_;
  Table<NodeIndex> parts_;
  KeySet slots_;
  NodeIndex current_ = 0;

  Vector<const Object*> retained_;
  bool copyIsFaithful_ = true;
};

Scanner* scanner;
Lasting<Table<Walk>> registeredWalks;

void walkTimer(const void* address, const Place* outer) {
  const auto& timer = *static_cast<const LoopTimer*>(address);
  const LoopTimer::Work& work = timer.work();
  if (timer.repeats() && timer.isListed())
    scanner->markRepeatingTimer();
  const Place target{outer, Place::Kind::Field, "target", 0};
  const Place block{outer, Place::Kind::Field, "block", 0};
  if (work.target)
    foundObject(&work.target, work.target, &target);
  if (work.action && work.action->block())
    foundObject(&work.action, work.action->block(), &block);
}

} // namespace

const WatchedType timerType{signatureOf<Timer>(), walkTimer, WatchedType::Role::Object, nullptr,
                            false};

Graph scanObjects(OwnPools pools) {
  Scanner running;
  scanner = &running;
  Graph graph = running.run(pools);
  scanner = nullptr;
  return graph;
}

bool isScanning() noexcept { return scanner != nullptr; }

void noteCountWhileScanning(const Object* object, CountChange change) noexcept {
  scanner->noteCount(object, change);
}

void noteBirthWhileScanning(const WatchedType& type) noexcept {
  // The copy of a block is itself a block.
  if (type.role != WatchedType::Role::Block)
    scanner->spoilCopy();
}

void foundObject(const void* slot, const Object* object, const Place* place) {
  scanner->addObjectEdge(slot, object, place);
}

void foundPart(const void* slot, const void* part, Walk walk, long owners, const Place* place) {
  scanner->addPartEdge(slot, part, walk, owners, place);
}

void foundClosure(const void* slot, void (*copy)(const void*), const void* key,
                  const Place* place) {
  scanner->addClosureEdges(slot, copy, key, place);
}

void registerWalk(const void* key, Walk walk) noexcept {
  const Lock lock(registryMutex);
  (*registeredWalks)[keyOf(key)] = walk;
}

Walk registeredWalk(const void* key) noexcept {
  const Walk* walk = registeredWalks->find(keyOf(key));
  return walk ? *walk : nullptr;
}

} // namespace arc::detail
