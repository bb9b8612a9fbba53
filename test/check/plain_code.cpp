#include "parts/plain.h"
#include "probe.h"

Keeps<Probe> keeps;               // error: parts/plain.h' in by including <arc/arc.h>
KeepsMany<Probe> many;            // error: keeps uncounted pointers
KeepsByAlias<Probe> aliased;      // error: keeps uncounted pointers
KeepsInBase<Probe> based;         // error: keeps uncounted pointers
Wraps<Probe> wraps;               // error: keeps uncounted pointers
std::vector<Keeps<Probe>> list;   // error: keeps uncounted pointers
Owner<Probe*> owner;              // error: destroys an object
struct Child : Keeps<Child>, arc::Object {};  // error: keeps uncounted pointers
Keeps<int> numbers;
Keeps<Probe*> slots;
Box<Probe*> box;
Callback<Probe> callback;

void calls(Probe* p, int* number) {
  Registry<Probe>::current = p;   // error: keeps uncounted pointers
  remember(p);                    // error: keeps uncounted pointers
  p = make<Probe>();              // error: applies 'new'
  destroyLater(p, 2);             // error: destroys an object
  destroy(p);                     // error: destroys an object
  callback.function = Deleter<Probe>();  // error: destroys an object
  Legacy* legacy = new Legacy;    // error: defines the managed class 'Legacy'

  legacy->run();
  keeps.clear();
  ++Registry<Probe>::count;
  destroy(number);
  show(pass(p));
}

void closuresAndResults(Probe* p, int* number, std::vector<std::function<void()>>& queue) {
  enqueue(queue, p);              // error: keeps uncounted pointers
  callNow(show, p);
  later(p);                       // error: keeps uncounted pointers
  closureOf(p);                   // error: keeps uncounted pointers
  bound(show, p);                 // error: keeps uncounted pointers
  listOf(p);                      // error: keeps uncounted pointers
  pairOf(p);                      // error: keeps uncounted pointers
  later(number);
  isAmong(p, number, number);
  laterHeld(p);
}
