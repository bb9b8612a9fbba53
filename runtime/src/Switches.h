// The one table of the switches in ARC_DEBUG.
#pragma once

#include <cstdint>

namespace arc::detail {

enum class SwitchKind : std::uint8_t { Help, Leaks, Live, Graph, Zombies, Pools, Trace };

struct Switch {
  SwitchKind kind;
  const char* name;
  /// What follows `name=`, or null if nothing does.
  const char* value;
  const char* help;
};

inline constexpr Switch switchTable[] = {
    {SwitchKind::Leaks, "leaks", nullptr, "at exit, show each leaked cycle, and fail"},
    {SwitchKind::Live, "live", nullptr, "at exit, list the live objects by class and line"},
    {SwitchKind::Graph, "graph", "FILE", "at exit, write the object graph for Graphviz"},
    {SwitchKind::Zombies, "zombies", nullptr, "keep dead objects, and stop when one is used"},
    {SwitchKind::Pools, "pools", nullptr, "report autoreleases with no pool in place"},
    {SwitchKind::Trace, "trace", "CLASS", "print each change of a count, with its line"},
    {SwitchKind::Help, "help", nullptr, "print this list"},
};

/// The value of ARC_DEBUG, which is empty if it is not set.
const char* switchText() noexcept;

void printSwitches() noexcept;

/// Whether any file of the program was built with --arc-debug.
bool hasDebugFiles() noexcept;

} // namespace arc::detail
