// The watched objects and the strong references between them, at one moment.
#pragma once

#include "Closures.h"
#include "Registry.h"
#include "Vector.h"

#include <cstdint>
#include <optional>

namespace arc::detail {

using NodeIndex = std::uint32_t;
using EdgeIndex = std::uint32_t;

/// An object, or a *part*: something that is not managed, and that smart pointers own.
struct Node {
  /// Null for a part.
  const Origin* origin;
  std::uint64_t serial;
  std::uint64_t count;
  /// 1 for a repeating timer, whose run loop will never give it up by itself, and otherwise 0.
  std::uint64_t loopReferences;
  EdgeIndex firstEdge;
  EdgeIndex endEdge;

  /// A path names it. Blocks, variables and parts show only as part of a slot's name.
  bool isNamed() const { return origin && origin->type.role == WatchedType::Role::Object; }
};

struct Edge {
  NodeIndex source;
  NodeIndex target;
  /// Where its label starts, such as ".children[0]" or " (captures window)".
  std::size_t label;
  /// Equal for edges that are the same slot but for indices and keys.
  Key shape;
  /// Where the closure that it passes through was written, or null.
  const char* closureLine;
};

/// Objects are in the order of their birth, and parts follow them.
struct Graph {
  Vector<Node> nodes;
  Vector<Edge> edges;
  Vector<char> labels;

  const char* labelOf(const Edge& edge) const { return &labels[edge.label]; }
};

/// Whether the references in the calling thread's pools count.
enum class OwnPools : std::uint8_t { AsTheyAre, AsIfDrained };

/// Nothing if the objects could not be read, which it has then said on standard error.
std::optional<Graph> takeSnapshot(OwnPools pools = OwnPools::AsTheyAre) noexcept;

} // namespace arc::detail
