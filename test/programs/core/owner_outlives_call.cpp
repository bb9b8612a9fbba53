// An object lives through a call that is given one of its fields, or a cast of it.
#include "probe.h"

#include <optional>
#include <string>
#include <vector>

struct Closable {
  virtual ~Closable() = default;
  void close();
};
struct Window;
struct Links {
  Window* first;
  Window* second;
};
struct Window : Probe, Closable {
  using Probe::Probe;
  Links links;
  std::string title = "title";
  std::vector<Probe*> members;
};

Window* current;
Probe* drop() { return current = nullptr, say("in"), nullptr; }
void Closable::close() { drop(); }
void byPointer(Closable*) { drop(); }
void byReference(Probe&) { drop(); }
void byAddress(const void*) { drop(); }
void byField(const std::string& title) { drop(), say(title.c_str()); }

void casts() {
  Window* none;
  current = new Window("a");
  dynamic_cast<Closable*>(static_cast<Probe*>(current))->close();
  current = new Window("b");
  byPointer(static_cast<Closable*>(current));
  current = new Window("c");
  byReference(static_cast<Probe&>(*current));
  current = new Window("d");
  byReference(current ? *current : *none);
  current = new Window("e");
  byAddress(current);
}
// prints: +a in -a +b in -b +c in -c +d in -d +e in -e

void fields() {
  current = new Window("a");
  byField(current->title);
  current = new Window("b");
  current->members.push_back(drop());

  current = new Window("c");
  current->members = {current, nullptr};
  __unsafe_unretained Window* cycle = current;
  current = nullptr;
  cycle->members.clear();
}
// prints: +a in title -a +b in -b +c -c

void selfAssignments() {
  Links at{new Window("a"), nullptr};
  at.first->links.second = new Window("b");
  at = at.first->links;
  show(at.second);

  std::optional<Probe*> link = new Probe("c");
  (*link)->next = new Probe("d");
  link.emplace((*link)->next);
  show(*link);
}
// prints: +a +b -a =b +c +d -c =d -d -b

std::string copyOf(const std::string& text) { return text; }
void notThroughLoop() {
  current = new Window("a");
  for (char letter : copyOf(current->title))
    if (current)
      drop();
}
// prints: +a -a in

Probe* spare;
struct Clearing : Window {
  using Window::Window;
  ~Clearing() override { spare = nullptr; }
};
Probe* resultOutlivesOwner() { return current->members.push_back(drop()), spare; }
// prints: +a +b in -a =b -b

int main() {
  casts();
  fields();
  selfAssignments();
  notThroughLoop();
  current = new Clearing("a");
  spare = new Probe("b");
  show(resultOutlivesOwner());
}
