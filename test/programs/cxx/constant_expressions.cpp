// Constant expressions that hold no managed object stay constant.
#include <array>
#include <type_traits>
#include "probe.h"
constexpr Probe* none = nullptr;
constexpr bool isNil(const Probe* p) { return p == nullptr; }
constexpr Probe* either(Probe* a, Probe* b) { Probe* chosen = a ? a : b; return chosen; }
struct Options { Probe* target = nullptr; int level = 3; };
constexpr Options defaults;
constinit Probe* global = nullptr;
static_assert(isNil(either(none, nullptr)) && defaults.level == 3 && !defaults.target);
static_assert(sizeof(Probe*) == sizeof(global) && sizeof(std::array<__weak Probe*, 2>) == 2 * sizeof(void*));
static_assert(std::is_same_v<decltype(global), Probe*> && std::is_pointer_v<decltype(global)>);
static_assert(std::is_same_v<std::remove_pointer_t<Probe*>, Probe>);
int main() { show(either(none, new Probe("a"))); }
// prints: +a =a -a
