"""Generates the programs that the pre-pass is timed on."""

from dataclasses import dataclass
from pathlib import Path
from string import Template

HEAVY_HEADERS = (
    *("algorithm", "chrono", "deque", "filesystem", "fstream", "functional", "future"),
    *("iostream", "map", "memory", "mutex", "optional", "random", "regex", "set", "sstream"),
    *("string", "thread", "tuple", "unordered_map", "variant", "vector"),
)


@dataclass(frozen=True)
class Style:
    """How one way of counting spells the same program."""

    header: str
    base: str
    strong: str
    weak: str
    make: str
    lock: str

    def spell(self, text: str, name: str, **others: object) -> str:
        """Fill in a template for the class with this name."""
        words = {key: value.format(name) for key, value in vars(self).items()}
        return Template(text).substitute(words, T=name, **others)


ARC = Style("arc/arc.h", " : arc::Object", "{}*", "__weak {}*", "new {}", "")
SHARED = Style(
    "memory", "", "std::shared_ptr<{}>", "std::weak_ptr<{}>", "std::make_shared<{}>()", ".lock()"
)

NODE = """
struct $T$base {
  $strong next;
  $weak previous;
  int value = 0;
};
"""

FUNCTION = """
int sum$number(int count) {
  $strong head = $make;
  for (int i = 0; i < count; ++i) {
    $strong node = $make;
    node->value = i;
    node->next = head;
    head->previous = node;
    head = node;
  }
  int sum = 0;
  for ($strong node = head; node; node = node->next)
    sum += node->value;
  return sum;
}
"""

COMMON_HEADER = """#pragma once
#include <$header>
#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <vector>
"""

MODULE_HEADER = """#pragma once
#include "common.h"
struct $T$base {
  std::string name;
  std::vector<$strong> children;
  $weak parent;
  int weight = 0;
};
int run$T(int count);
"""

MODULE = """#include "$T.h"
#include "$neighbour.h"
static int depthOf($strong node) {
  int depth = 0;
  for ($strong up = node->parent$lock; up; up = up->parent$lock)
    ++depth;
  return depth;
}
int run$T(int count) {
  std::map<std::string, $strong> index;
  std::vector<$strong> all;
  all.push_back($make);
  for (int i = 0; i < count; ++i) {
    $strong node = $make;
    node->name = "node" + std::to_string(i);
    node->weight = i * 7 % 11;
    node->parent = all[i / 2];
    all[i / 2]->children.push_back(node);
    index[node->name] = node;
    all.push_back(node);
  }
  std::sort(all.begin(), all.end(),
            [](const auto& a, const auto& b) { return a->weight < b->weight; });
  $strong last = index.rbegin()->second;
  const std::function<int()> depth = [last] { return depthOf(last); };
  std::cout << last->name << ' ' << depth() << '\\n';
  return all.back()->weight;
}
"""


def single_file(
    style: Style, headers: tuple[str, ...] = (), classes: int = 3, functions: int = 3
) -> str:
    """Give a source with classes of 6 lines and functions of 15 that use them in turn."""
    includes = "".join(f"#include <{name}>\n" for name in (*headers, style.header))
    nodes = "".join(style.spell(NODE, f"Node{i}") for i in range(classes))
    sums = "".join(style.spell(FUNCTION, f"Node{i % classes}", number=i) for i in range(functions))
    return includes + nodes + sums


def long_file(lines: int, lines_per_class: int) -> str:
    """Give a source of about this many lines."""
    classes = lines // lines_per_class
    return single_file(ARC, classes=classes, functions=(lines - 6 * classes) // 15)


def long_function(lines: int) -> str:
    """Give a source with one function of about this many lines."""
    steps = "".join(
        f"  Node0* node{i} = new Node0;\n  node{i}->next = head;\n  head->previous = node{i};\n"
        f"  if (node{i}->value > limit) return node{i};\n  head = node{i};\n"
        for i in range(lines // 5)
    )
    return f"{single_file(ARC)}Node0* grow(Node0* head, int limit) {{\n{steps}  return head;\n}}\n"


def write_project(folder: Path, style: Style, files: int) -> list[Path]:
    """Write a program with this many sources, and give their paths."""
    folder.mkdir()
    names = [f"Part{i}" for i in range(files - 1)]
    (folder / "common.h").write_text(style.spell(COMMON_HEADER, ""))
    for i, name in enumerate(names):
        (folder / f"{name}.h").write_text(style.spell(MODULE_HEADER, name))
        (folder / f"{name}.cpp").write_text(style.spell(MODULE, name, neighbour=names[i - 1]))
    includes = "".join(f'#include "{name}.h"\n' for name in names)
    calls = "".join(f"  run{name}(100);\n" for name in names)
    (folder / "main.cpp").write_text(f"{includes}int main() {{\n{calls}}}\n")
    return sorted(folder.glob("*.cpp"))
