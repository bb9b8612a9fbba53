"""Writes dialect sources of any number of lines, each of which grows in one way."""

from collections.abc import Callable
from functools import partial

FUNCTION_LINES = 10_000
FILE_LINES = 100_000

START = """#include <arc/arc.h>
#include <vector>
struct Node : arc::Object {
  Node* next;
  __weak Node* peer;
  int value = 0;
  void touch();
};
Node* make();
void use(Node*);
void fill(Node**);
void keep(void (^)());
#define CHECK(x) ((x) ? use(nullptr) : void(#x))
#define SCOPED(...) do { __VA_ARGS__ } while (false)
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


def on_one_line(lines: int) -> str:
    """Give a long function as a generator might, without its line breaks or a final one."""
    return START + "void run() {" + "{ Node* n = make(); use(n->peer); }" * lines + "}"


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
    "case-labels": function("case $:", "switch (k) {", "use(n0); }"),
    "record-initialiser": function(
        '{$, make(), @"name $"},', "struct { int k; Node* n; arc::id s; } all[] = {", "};"
    ),
    "vector-initialiser": function("n0->next,", "std::vector<Node*> all = {", "};"),
    "captures": function("Node* n$ = make();\nkeep(^{ use(n$); use(n%); });"),
    "weak-calls": function("w->touch();", "__weak Node* w = n0;"),
    "static-locals": function("static Node* s$ = make();\nuse(s$);"),
    "generic-lambdas": function("[&](auto* p) {\n  use(p->next);\n  k += $;\n}(n0);"),
    "containers": function(
        "v.push_back(make());\nfor (Node* n : v) k += n->value;", "std::vector<Node*> v;"
    ),
    "stores": function("n0->next = make();\nn0->peer = n0->next;"),
    "one-macro-argument": function("{ Node* n = make(); use(n->peer); }", "SCOPED(", ");"),
    "one-line": (FUNCTION_LINES, on_one_line),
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
    "classes": file(
        "struct C$ : arc::Object {\n  C$* next;\n  __weak C$* peer;\n  int value = 0;\n};\n"
    ),
    "declared-classes": file(
        "@class D$;\nstruct C$;\nstruct H$ {\n  C$* c;\n  D$* d;\n};\n"
        "struct C$ : Node {\n  H$ h;\n};\n"
    ),
    "nested-classes": file(
        "struct O$ {\n  struct Part : arc::Object {\n    int value;\n  };\n  Part* part;\n};\n"
    ),
    "overrides": file(
        "struct C$ : Base {\n  Node* get() override {\n    return next;\n  }\n};",
        "struct Base : Node { virtual Node* get(); };",
    ),
    "namespaces": file("namespace s$ {\nstruct C;\nstruct C : Node {\n  C* own;\n};\n}\n"),
    "fields": file(
        "Node* f$;\n__weak Node* w$;\n\n",
        "struct Wide : arc::Object {",
        "};\nWide* wide() { return new Wide; }",
    ),
    "properties": file(
        "@property Node* p$;\nNode* get$() {\n  return p$;\n}", "struct Wide : arc::Object {", "};"
    ),
    "overloads": file("struct T$ {};\nNode* pick(T$, Node* n) {\n  return n->next;\n}" + "\n" * 21),
    "instantiations": file(
        "void u$(Node* n) {\n  Box<Node, $> box;\n  box.set(n);\n  use(box.get());\n}" + "\n" * 5,
        "template <class T, int> struct Box {"
        " T* p; void set(T* q) { p = q; } T* get() { return p; } };",
    ),
    "macro-definitions": file("#define M$(x) use((x)->peer)\nvoid m$(Node* n) {\n  M$(n);\n}"),
    "conditionals": file("#ifdef OFF$\nNode* off$;\n#else\nNode* on$;\n#endif"),
    "closures": file(
        "void c$(Node* n) {\n  keep(^{ use(n); });\n"
        "  auto f = [n] { return n->next; };\n  use(f());\n}"
    ),
    "literals": file('arc::id l$() {\n  return @"a long text $";\n}\narc::id g$ = @$;'),
    "table": file("{$, nullptr},", "struct Row { int k; Node* n; } rows[] = {", "};"),
    "aliases": file("using A$ = Node*;\ntypedef void (^B$)(A$);\nA$ a$(B$);\n"),
    "templates": file(
        "template <class T> T* t$(T* p) {\n  T* q = p->next;\n  return q;\n}\n\n"
        "void u$(Node* n) {\n  use(t$(n));\n}\n\n"
    ),
}
