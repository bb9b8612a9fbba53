// `T` is deduced through an alias template that spells `T*`.
// prints: +a =a -a
#include "probe.h"

#include <vector>

template <class T> using List = std::vector<T*>;
template <class T> T* first(const List<T>& list) { return list.front(); }

int main() { show(first(List<Probe>{new Probe("a")})); }
