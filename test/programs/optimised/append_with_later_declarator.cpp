// A local that was appended to a container still holds its object while later declarators are released.
#include "probe.h"
#include <vector>
static std::vector<Probe*> list;
struct Clearer : Probe {
  Clearer() : Probe("k") {}
  ~Clearer() override {
    list.clear();
    say("cleared");
  }
};
int main() {
  Probe *first = new Probe("a"), *second = new Clearer;
  show(second);
  list.push_back(first);
}
// prints: +a +k =k cleared -k -a
