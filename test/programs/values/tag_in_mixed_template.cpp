// A template that also takes unmanaged pointers can follow a tagged one.
#include <string>
#include "probe.h"
template <class T> size_t length(T* text) { return text->length(); }
int main() { std::string standard = "four"; std::printf("%zu %zu", length(&standard), length(@"two")); }
// prints: 4 3
