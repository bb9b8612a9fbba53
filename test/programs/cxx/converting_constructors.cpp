// A pointer converts to a class whose constructor takes a slot of another type.
#include "probe.h"

#include <optional>
#include <vector>

struct Sub : Probe { using Probe::Probe; };
template <class T> struct Result {
  Result(T value) : value(value) {}
  T value;
};
template <class T> struct Copy {
  Copy(const T& value) : value(value) {}
  T value;
};
struct Viewer {
  Viewer(Probe* const& probe) { show(probe); }
};

static Result<Probe*> make(const char* name) { return new Sub(name); }
static Result<const Probe*> view(Probe* probe) { return probe; }
static Copy<Probe*> none() { return nullptr; }
template <class T> Result<Probe*> makeAny(const char* name) { return new T(name); }
template <class T> Result<T> fail() { return nullptr; }
static void take(Result<Probe*> result, const Copy<Probe*>& copy = nullptr) { show(result.value), show(copy.value); }

static void results() {
  show(make("a").value), say(view(new Probe("b")).value->name), show(none().value);
  show(makeAny<Sub>("c").value), show(makeAny<Probe>("d").value);
  show(fail<Probe*>().value), say(fail<int*>().value ? "set" : "null");
}
// prints: +a =a +b b =nil -b -a +c =c +d =d -d -c =nil null

static void others() {
  Sub* sub = new Sub("e");
  take(sub), take((sub), sub);
  Result<Probe*> result = sub, direct(sub), cast = static_cast<Result<Probe*>>(sub);
  result = nullptr, direct = (Result<Probe*>)nullptr, cast = Result<Probe*>(nullptr);
  std::vector<Result<Probe*>> all{sub, nullptr};
  all.push_back(std::move(sub));
  show(sub), show(all[2].value);
  sub = static_cast<Sub*>(all[0].value);
  Viewer viewer = sub;
  Result<__weak Probe*> watched = sub;
  Copy<__weak Probe*> copied = all[0].value;
  Copy<__weak Probe*> again = watched.value;
  all.clear();
  show(watched.value), show(copied.value), show(again.value);
  sub = nullptr;
  show(watched.value), show(copied.value), show(again.value);
}
// prints: +e =e =nil =e =e =nil =e =e =e =e =e -e =nil =nil =nil

struct Any { template <class T> Any(const T& value) { show(value); } };
static void operator<<(Viewer, const Any&) {}
struct Watcher { Watcher(__weak Probe* const& slot) { show(slot); } };
static void operator>>(Viewer, Watcher) {}
static void pick(std::optional<Probe*> probe) { show(*probe); }
void pick(std::vector<Probe*>) {}
static Result<Probe*> noisy(Sub* sub) { return say("made"), sub; }

static void whereBracesWouldNotDo() {
  Sub* sub = new Sub("f");
  __weak Probe* weak = sub;
  Viewer viewer(nullptr);
  viewer << weak, viewer >> weak;
  pick(weak);
  std::optional<Probe*> none;
  show(*(none ? none : weak)), show(noisy(sub).value);
}
// prints: +f =nil =f =f =f =f made =f -f

int main() { results(), others(), whereBracesWouldNotDo(); }
