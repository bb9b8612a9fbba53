// Literals work in templates.
#include "probe.h"
template <class T> arc::String* label() { return @"one-of-a-kind"; }
template <class T> arc::Number* answer() { return @42; }
int main() { std::printf("%d %lld", label<int>() == label<char>(), answer<int>()->intValue()); }
// prints: 1 42
