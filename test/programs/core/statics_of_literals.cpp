// A static that is made of literals is ready for the initialisers of other files, and is still
// released in its turn. This file's statics are initialised before those of the other.
// with: parts/literals.cpp
#include "parts/literals.h"
static const bool isDone = [] {
  for (arc::String* text : {shortText, longText, Names::member, entries[1].name})
    say(text->str().c_str());
  std::printf("%lld ", entries[0].value->intValue());
  handler();
  other();
  return true;
}();
int main() {
  Probe* probe = new Probe("a");
  handler = ^{ show(probe); };
}
// prints: short not-so-short member two 1 handler other +a ~after -a ~before
