// A property of any kind is used as a plain field is.
#include <functional>
#include <utility>
#include <vector>
#include "probe.h"
struct Text : Probe {
  using Probe::Probe;
  virtual Probe* copy() const { return new Text("copy"); }
};
struct Form {
  @property Probe* atomic;
  @property (copy) Text* copied;
  @property (copy) arc::String* name;
  @property (copy) int (^action)(int);
  @property (nonatomic, copy) int (^quick)(int);
};
static void arm(Form& form, int base) {
  form.action = ^(int x) { return base + x; };
  form.quick = form.action;
}
int main() {
  Form form;
  show(form.atomic);
  form.atomic = new Probe("a");
  std::vector<Probe*> all{form.atomic};
  all.push_back(form.atomic);
  auto pair = std::make_pair(form.atomic, 1);
  auto local = form.atomic;
  __weak Probe* weak = form.atomic;
  std::printf("%d%d%d ", form.atomic == local, !form.atomic, form.atomic != weak);
  show(form.atomic ? form.atomic : nullptr);
  all.clear(), pair.first = local = nullptr;
  local = std::move(form.atomic);
  show(form.atomic);
  local = nullptr;

  form.copied = new Text("t");
  form.name = @"tiny";
  say(form.name->str().c_str());
  arm(form, 40);
  std::function<int(int)> function = form.action;
  std::printf("%s %d %d %d ", arc::debug::storage(form.action), form.action(1), form.quick(2), function(3));
  Form moved = std::move(form);
  show(form.copied);
  Form twin = moved;
  std::printf("%d ", twin.copied != moved.copied);
}
// prints: =nil +a 100 =a =nil -a +t +copy -t tiny heap 41 42 43 =nil +copy 1 -copy -copy
