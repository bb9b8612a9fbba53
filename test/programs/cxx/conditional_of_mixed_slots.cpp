// A conditional may choose among weak and strong slots when a library function takes it by reference.
#include <vector>
#include "probe.h"
int main(int count, char**) {
  Probe* a = new Probe("a");
  __weak Probe* weak = a;
  std::vector<Probe*> list;
  list.push_back(count ? weak : a);
  list.push_back(count ? a : weak);
  list.push_back(count ? a->next : (count > 1 ? weak : a));
  list.push_back(!count ? a->next : (count ? (count ? weak : a) : a->next));
  for (Probe* each : list) show(each);
}
// prints: +a =a =a =nil =a -a
