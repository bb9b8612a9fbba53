// The standard library can swap, exchange and copy properties.
#include <algorithm>
#include <utility>
#include <vector>
#include "probe.h"
struct Text : Probe {
  using Probe::Probe;
  Text* copy() const { return new Text("copy"); }
};
struct Form {
  @property Probe* atomic;
  @property (copy) Text* both;
  @property (copy, nonatomic) Text* copied;
};
static void fill(Probe** out) { *out = new Probe("out"); }
int main() {
  Form left, right;
  @autoreleasepool { fill(&left.atomic); }
  std::swap(left.atomic, right.atomic);
  show(left.atomic);
  show(std::max(left.atomic, right.atomic));
  show(std::exchange(right.atomic, nullptr));

  left.copied = new Text("t");
  left.both = left.copied;
  say("|");
  std::vector<Text*> all{left.copied};
  all.emplace_back(left.both);
  auto capture = [text = left.both] { return text; };
  std::printf("%d%d%d ", left.copied == all[0], left.both == all[1], capture() == left.both);
  std::vector<Form> forms;
  forms.push_back(std::move(left));
  forms.resize(9);
  say("|");
}
// prints: +out =nil =out =out -out +t +copy -t +copy | 111 | -copy -copy
