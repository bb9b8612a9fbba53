// A functional cast makes a managed pointer in one instantiation, and a std::unique_ptr in another.
// prints: +a =a -a a
#include "probe.h"

#include <memory>
#include <type_traits>
#include <string>

template <class T>
using Owner = std::conditional_t<std::is_base_of_v<arc::Object, T>, T*, std::unique_ptr<T>>;
template <class T> Owner<T> make() { return Owner<T>(new T("a")); }

int main() {
  show(make<Probe>());
  say(make<std::string>()->c_str());
}
