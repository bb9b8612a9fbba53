// A later closure dies before a local does, also where it has become its capture's last holder.
#include "probe.h"
#include <vector>
static Probe* shared;
static std::vector<Probe*> all;
struct Sweeper : arc::Object {
  ~Sweeper() override { all.clear(); say("swept"); }
};
static void inTail(bool leaves) {
  Probe* other = new Probe("b");
  Probe* probe = shared;
  auto closure = [other] { (void)other; };
  if (leaves) {
    other = nullptr;
    shared = nullptr;
    return;
  }
}
static void appended() {
  Sweeper* sweeper = new Sweeper;
  Probe* probe = new Probe("c");
  auto closure = [sweeper] { (void)sweeper; };
  sweeper = nullptr;
  all.push_back(probe);
}
int main() {
  shared = new Probe("a");
  inTail(true);
  appended();
}
// prints: +a +b -b -a +c swept -c
