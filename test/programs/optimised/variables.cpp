// Variables that are borrowed for a while must hold their objects wherever that could show.
#include "parts/trap.h"

#include <vector>

static Probe* head;

static void walksThenClears() {
  Probe* before = nullptr;
  Probe* last = head;
  while (last->next) {
    before = last;
    last = last->next;
  }
  Mark mark{"m"};
  head = nullptr;
  show(last);
  last = before;
  say("end");
}

static void clearsOnTheWayOut(char wanted) {
  for (Probe* each = head; each; each = each->next) {
    Probe* after = each->next;
    if (each->name[0] == wanted) {
      each->next = nullptr;
      head = nullptr;
      say("end");
      return;
    }
  }
}

static void throwsOnTheWayOut() {
  Probe* each = head;
  for (; each; each = each->next)
    if (!each->next)
      throw(head = nullptr, say("throw"), 1);
}

static void clearsAndGoesOn() {
  for (Probe* each = head; each; each = each->next) {
    head = nullptr;
    say(each->name);
  }
}

static void breaksOut() {
  Probe* each = head;
  for (;; each = each->next) {
    if (!each->next) {
      head = nullptr;
      break;
    }
  }
  say("end");
}

static void hidden() {
  Probe* each = head;
  while (each->next)
    each = each->next;
  if (each) {
    int each = 0;
    head = nullptr;
    say("end");
    return;
  }
}

static void parameter(Probe* each) {
  while (each->next)
    each = each->next;
  head->next = nullptr;
  say("end");
}

static void copyOfChanging() {
  Probe* source = new Probe("x");
  Probe* copy = source;
  source = nullptr;
  say("end");
}

static void outlivesItsSource() {
  Probe* outer = nullptr;
  {
    Probe* inner = new Probe("x");
    outer = inner;
  }
  say("end");
}

struct Cell : Probe {
  Cell(const char* name, Cell* rest) : Probe(name), rest(rest) {}
  Cell* const rest;
};
static Cell* cells;

static void constFieldOfUnheld() {
  Cell* second = cells->rest;
  cells = nullptr;
  say("end");
}

static void constFieldOfChanging() {
  Cell* each = cells;
  cells = nullptr;
  for (; each; each = each->rest)
    say(each->name);
}

static std::vector<Probe*> list;
static void element() {
  for (Probe* each : list) {
    list[0] = nullptr;
    say("end");
  }
}

static void throughPointerToConst(const Probe* probe) {
  Probe* second = probe->next;
  head->next = nullptr;
  say("end");
}

template <class T> static void sometimesLoud() {
  for (Probe* each = head; each; each = each->next)
    (void)T();
}
struct Clears {
  ~Clears() { head = nullptr; say("clear"); }
};

template <class Test> static void run(Test test) {
  head = chain("a", "b", "c");
  test();
  head = nullptr;
  say("|");
}

int main() {
  run([] { walksThenClears(); });
  run([] { clearsOnTheWayOut('b'); });
  run([] { try { throwsOnTheWayOut(); } catch (int) { say("caught"); } });
  run([] { clearsAndGoesOn(); });
  run([] { breaksOut(); });
  run([] { hidden(); });
  run([] { parameter(head); });
  run([] { throughPointerToConst(head); });
  run([] { sometimesLoud<int>(); sometimesLoud<Clears>(); });
  copyOfChanging();
  outlivesItsSource();
  cells = new Cell("p", new Cell("q", nullptr));
  constFieldOfUnheld();
  cells = new Cell("p", new Cell("q", nullptr));
  constFieldOfChanging();
  list.push_back(new Probe("e"));
  element();
}
// prints: +a +b +c -a =c end ~m -b -c | +a +b +c -a end -c -b | +a +b +c -a -b throw -c caught
// prints: | +a +b +c a -a b -b c -c | +a +b +c -a -b end -c | +a +b +c -a -b end -c | +a +b +c
// prints: -b end -c -a | +a +b +c end -b -c -a | +a +b +c clear -a clear -b clear -c | +x end
// prints: -x +x end -x +q +p -p end -q +q +p p -p q -q +e end -e
