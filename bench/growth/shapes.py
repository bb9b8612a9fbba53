"""Writes dialect sources of any number of lines, each of which grows in one way."""

from collections.abc import Callable
from functools import partial

FUNCTION_LINES = 10_000
FILE_LINES = 100_000

START = """#include <arc/arc.h>
struct Node : arc::Object {
  Node* next;
  __weak Node* peer;
  int value = 0;
};
Node* make();
void use(Node*);
void fill(Node**);
void keep(void (^)());
#define CHECK(x) ((x) ? use(nullptr) : void(#x))
"""


def repeated(step: str, lines: int, before: str = "", after: str = "") -> str:
    """Give a source with many copies of a step, in which `$` is its number and `%` the last."""
    count = lines // (step.count("\n") + 1)
    steps = (step.replace("$", str(i + 1)).replace("%", str(i)) for i in range(count))
    return "\n".join([START, before, *steps, after.replace("%", str(count)), ""])


def function(step: str, before: str = "", after: str = "") -> tuple[int, Callable[[int], str]]:
    """Describe one long function."""
    before, after = f"Node* run(Node* n0, int k) {{ {before}", f"{after} return n0; }}"
    return FUNCTION_LINES, partial(repeated, step, before=before, after=after)


def file(step: str, before: str = "", after: str = "") -> tuple[int, Callable[[int], str]]:
    """Describe one long file."""
    return FILE_LINES, partial(repeated, step, before=before, after=after)


SHAPES = {
    "owning-locals": function("Node* n$ = make();\nuse(n%);"),
    "borrowed-locals": function("Node* n$ = n%->next;\nk += n$->value;"),
    "copied-locals": function("Node* n$ = n%;\nuse(n$);"),
    "weak-locals": function("__weak Node* n$ = n%;\nuse(n$);"),
    "one-cursor": function("c = c->next;\nk += c->value;", "Node* c = n0;"),
    "early-returns": function("Node* n$ = make();\nif (k == $)\n  return n$;"),
    "else-if": function("else if (k == $) {\n  Node* n = make();\n  use(n);\n}", "if (k) {}"),
    "switch": function("case $: {\n  Node* n = n0->next;\n  return n;\n}", "switch (k) {", "}"),
    "gotos": function("if (k == $) goto l$;\n{ Node* n = make(); use(n); }\nl$: ++k;"),
    "loops": function("for (Node* n = n0; n; n = n->next)\n  k += n->value;"),
    "blocks": function("keep(^{\n  use(n0);\n});"),
    "block-variables": function("__block int v$ = 0;\nvoid (^b$)() = ^{ ++v$; };\nb$();"),
    "lambdas": function("[=] {\n  use(n0);\n}();"),
    "pools": function("@autoreleasepool {\n  fill(&n);\n}", "Node* n;"),
    "try": function("try {\n  Node* n = make();\n  use(n);\n} catch (...) {}"),
    "macros": function("CHECK(n0->peer);"),
    "one-initialiser": function("make(),", "Node* all[] = {", "};"),
    "one-call-chain": function("->next", "use(n0", ");"),
    "quiet-calls": file(
        "static Node* f$(Node* n) {\n  Node* m = n->next;\n  m->value += 1;\n  return f%(m);\n}",
        "static Node* f0(Node* n) { return n; }",
        "int run(Node* n) { return f%(n)->value; }",
    ),
    "forward-calls": file(
        "static int f$(Node*);\nstatic int f%(Node* n) {\n  Node* m = n->next;\n"
        "  return f$(m) + m->value;\n}",
        after="static int f%(Node* n) { return f0(n); }",
    ),
    "methods": file(
        "Node* get$() {\n  Node* n = field;\n  use(n);\n  return n;\n}",
        "struct Wide : arc::Object { Node* field;",
        "};",
    ),
    "globals": file("Node* g$;\nvoid set$() {\n  g$ = make();\n  use(g$);\n}"),
    "templates": file(
        "template <class T> T* t$(T* p) {\n  T* q = p->next;\n  return q;\n}\n\n"
        "void u$(Node* n) {\n  use(t$(n));\n}\n\n"
    ),
}
