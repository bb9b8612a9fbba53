// Closes a module that holds the runtime while a thread that used it is still running.
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <thread>

int main(int /*argc*/, char** argv) {
  constexpr int rounds = 20;
  int deaths = 0;
  for (int round = 0; round < rounds; ++round)
    std::thread([&] {
      void* module = dlopen(argv[1], RTLD_NOW);
      if (!module) {
        std::puts(dlerror());
        std::exit(1);
      }
      reinterpret_cast<void (*)(int&, bool)>(dlsym(module, "useRuntime"))(deaths, round % 2 != 0);
      dlclose(module);
    }).join();
  return deaths == rounds ? 0 : 1;
}
