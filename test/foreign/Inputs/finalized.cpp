// Linked into a program, this reports at exit how many of the objects that it got from GIO were
// finalized. The linker's --wrap sends the calls here.
#include <gio/gio.h>

#include <cstdio>

namespace {

int made, finalized;

struct Report {
  ~Report() { std::printf("%d of %d objects finalized\n", finalized, made); }
} report;

gpointer watch(gpointer object) {
  if (object && !g_object_get_data(G_OBJECT(object), "watched")) {
    ++made;
    g_object_set_data_full(G_OBJECT(object), "watched", object, [](gpointer) { ++finalized; });
  }
  return object;
}

} // namespace

// Each of these functions takes at most five pointers or integers.
#define WRAP(name)                                                                                 \
  extern "C" gpointer __real_##name(gpointer, gpointer, gpointer, gpointer, gpointer);             \
  extern "C" gpointer __wrap_##name(gpointer a, gpointer b, gpointer c, gpointer d, gpointer e) {  \
    return watch(__real_##name(a, b, c, d, e));                                                    \
  }

WRAP(g_file_create)
WRAP(g_file_enumerate_children)
WRAP(g_file_enumerator_next_file)
WRAP(g_file_get_child)
WRAP(g_file_new_for_commandline_arg)
WRAP(g_file_read)
WRAP(g_list_store_new)

extern "C" gpointer __wrap_g_object_new(GType type, const char*, ...) {
  return watch(g_object_new_with_properties(type, 0, nullptr, nullptr));
}
