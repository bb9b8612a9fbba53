#include "probe.h"

#include <coroutine>
#include <map>
#include <optional>
#include <string>
#include <vector>

Probe* current;
Probe* take(const char*, Probe*);
void measure(unsigned long, Probe*);
void exchange(Probe*&, Probe*);
void later(void (^)(), Probe*);
template <class Job> void post(const char*, Job, Probe* = nullptr) {}
struct Log { Log& operator<<(Probe*); void operator+=(Probe*); void operator()(Probe*); };
Log& logOf(Probe*);
struct Label { Label(Probe*); };
struct Open { Open(const char*, Probe*); template <class T> Open(T, int); };

void slotsThatOthersCanReach(Probe* a, Probe* b, std::vector<Probe*>& all, int i) {
  take(current->name, std::move(current));    // error: could leave nil before
  take(a->next->name, std::move(a->next));    // error: could leave nil before
  take(all[i]->name, std::move(all[i]));      // error: could leave nil before
  logOf(current) += std::move(current);       // error: could leave nil before
  take(current->name, take("", std::move(current)));     // error: could leave nil before
  take(current->name, i ? std::move(current) : nullptr); // error: could leave nil before
  take(current->name, a = std::move(current));           // error: could leave nil before
  post(current->name, [job = std::move(current)] {});    // error: could leave nil before
  i = current->next == take("", std::move(current));     // error: could leave nil before
  logOf(a) << take("", std::move(current)) << current;
  take(current->name, current = std::move(current));
  take(a->next->name, std::move(b->next));
  take(all[0]->name, std::move(all[1]));
  measure(sizeof(current->name), std::move(current));
  exchange(current, std::move(current));
  logOf(current) << std::move(current);
  logOf(current)(std::move(current));
}

void locals(Probe* p, Probe* q, Probe* r) {
  p = take(p->name, std::move(p));            // error: could leave nil before
  if (take(q->name, std::move(q)) && q) {}    // error: could leave nil before
  later(^{ show(q); }, std::move(q)), q = r;  // error: could leave nil before
  post(q->name, [&] { show(q); }, std::move(q));  // error: could leave nil before
  take(q->name, q->next->next = std::move(q));    // error: could leave nil before
  take(r->name, std::move(r));
}

void aliasedThroughChoice(bool first, Probe* p, Probe* q) {
  Probe*& alias = first ? p : q;
  take(p->name, std::move(p));  // error: could leave nil before
}

void whereOnlyThePointerWillDo(std::map<std::string, Label>& labels, std::vector<Open>& all) {
  labels.insert_or_assign(current->name, std::move(current));  // error: could leave nil before
  all.emplace_back(current->name, std::move(current));         // error: could leave nil before
  std::pair<Label, bool>{std::move(current), current != nullptr};  // error: could leave nil before
  std::pair<Probe*, Label>(current, std::move(current));  // error: could leave nil before
  std::pair<Probe*, Label>{current, std::move(current)};  // error: could leave nil before
  std::pair<Probe*, Probe*>(current, std::move(current));
  std::pair<bool, Label>{current != nullptr, std::move(current)};
  labels.emplace(current->name, std::move(current));
}

struct Task {
  struct promise_type {
    Task get_return_object();
    std::suspend_never initial_suspend(), final_suspend() noexcept;
    void return_void(), unhandled_exception();
  };
};
template <class Job> std::suspend_never start(const char*, Job) { return {}; }

Task suspends(Probe* p, Probe* q) {
  co_await start(p->name, [p = std::move(p)] {});  // error: could leave nil before
  co_await start(q->name, std::move(q));
}

struct Link {
  Link(const char*, Probe*);
  void replace(std::optional<Link>& other) {
    take(this->probe->name, std::move(probe));                 // error: could leave nil before
    other.emplace(other->probe->name, std::move(other->probe)); // error: could leave nil before
  }
  Probe* probe;
};
