// Why does a weak slot keep some strings? A literal is immortal, and a short string is no object at
// all: its bytes are in the pointer.
#include <arc/arc.h>

#include <iostream>

int main() {
  __weak arc::String *constant, *tagged, *heap;
  {
    arc::String* a = @"a literal";
    arc::String* b = arc::String::from("short");
    arc::String* c = arc::String::from("too long for a pointer");
    constant = a;
    tagged = b;
    heap = c;
  }
  for (arc::String* text : {constant, tagged, heap})
    std::cout << text << (arc::debug::isTagged(text) ? ", tagged\n" : "\n");
}
// prints: a literal
// prints: short, tagged
// prints: nil
