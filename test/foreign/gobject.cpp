// GObject's casts, interfaces, floating and weak references, out-parameters and callbacks.
//
// RUN: mkdir -p %t.d && %arc-gir %gio-gir -o %t.d/gio_arc.h
// DEFINE: %{build} = %warnings -I%t.d %gio-flags %s %gio-libraries -o %t
// DEFINE: %{check} = env G_DEBUG=fatal-warnings %t | FileCheck %s --match-full-lines
// RUN: %arc-cxx -std=c++17 -DG_DISABLE_CAST_CHECKS %{build} && %{check}
// RUN: %sanitized -std=c++20 --arc-no-opt %{build} && %{check}
#include "gio_arc.h"

#include <cstdio>
#include <vector>

G_DECLARE_FINAL_TYPE(TestPart, test_part, TEST, PART, GInitiallyUnowned)
ARC_COUNTED_AS(TestPart, GObject);

struct _TestPart {
  GInitiallyUnowned parent;
  GFile* file;
  __weak GObject* owner;
};

G_DEFINE_TYPE(TestPart, test_part, G_TYPE_INITIALLY_UNOWNED)

static void test_part_init(TestPart*) {}

static void finalizePart(GObject* object) {
  TestPart* self = TEST_PART(object);
  self->~TestPart();
  G_OBJECT_CLASS(test_part_parent_class)->finalize(object);
}

static void test_part_class_init(TestPartClass* type) {
  G_OBJECT_CLASS(type)->finalize = finalizePart;
}

/// Prints the name when the object is finalized.
template <class T> T* named(T* object, const char* name) {
  g_object_set_data_full(G_OBJECT(object), "name", const_cast<char*>(name),
                         [](gpointer text) { std::printf("-%s ", static_cast<char*>(text)); });
  return object;
}

GFile* file(const char* name) { return named(g_file_new_for_path(name), name); }
static void count(__unsafe_unretained GObject* object) { std::printf("%u ", object->ref_count); }

static void casts() {
  GInputStream* stream = named(g_memory_input_stream_new(), "stream");
  GSeekable* seekable = G_SEEKABLE(stream);
  GObject* plain = named(static_cast<GObject*>(g_object_new(G_TYPE_OBJECT, nullptr)), "plain");
  count(G_OBJECT(stream));
  count(plain);
  stream = nullptr;
  std::printf("%d %d ", G_IS_INPUT_STREAM(seekable), G_IS_FILE(seekable));
}
// CHECK: casts: 2 1 1 0 -plain -stream |

static void floating() {
  TestPart* part = TEST_PART(g_object_new(test_part_get_type(), nullptr));
  std::printf("%d ", g_object_is_floating(part));
  count(G_OBJECT(part));
  named(part, "part")->file = file("field");
  part->owner = G_OBJECT(part->file);
}
// CHECK: floating: 0 1 -field -part |

static void weak() {
  GFile* strong = file("target");
  __weak GFile* watch = strong;
  std::vector<__weak GFile*> copies(2, watch);
  copies.resize(40);
  count(G_OBJECT(strong));
  std::printf("%d %d ", copies[1] == strong, g_file_is_native(watch));
  strong = nullptr;
  std::printf("%d %d ", watch == nullptr, !copies[0]);
}
// CHECK: weak: 1 1 1 -target 1 1 |

static void outParameters() {
  GInputStream* buffered = g_buffered_input_stream_new(named(g_memory_input_stream_new(), "base"));
  GInputStream* base = named(g_memory_input_stream_new(), "old");
  g_object_get(buffered, "base-stream", &base, nullptr);
  count(G_OBJECT(base));

  GFileIOStream* stream;
  GFile* temporary = g_file_new_tmp(nullptr, &stream, nullptr);
  g_file_delete(temporary, nullptr, nullptr);
  named(stream, "written");
  std::printf("%d ", g_file_new_tmp("no/template", &stream, nullptr) == nullptr);
}
// CHECK: outParameters: -old 2 -written 1 -base |

static void containers() {
  GListStore* store = g_list_store_new(G_TYPE_FILE);
  g_list_store_append(store, file("item"));
  GFile* item = G_FILE(g_list_model_get_item(G_LIST_MODEL(store), 0));
  count(G_OBJECT(item));

  GValue value = G_VALUE_INIT;
  g_value_take_object(g_value_init(&value, G_TYPE_OBJECT), file("taken"));
  count(G_OBJECT(g_value_get_object(&value)));
  g_value_unset(&value);

  GList* list = g_list_prepend(nullptr, (__bridge_retained gpointer)file("listed"));
  count(G_OBJECT(list->data));
  g_list_free_full(list, g_object_unref);
}
// CHECK: containers: 2 1 -taken 1 -listed -item |

/// Its use as a callback makes it consume the message, and return its result owned.
static GDBusMessage* filter(GDBusConnection*, GDBusMessage* message, gboolean, gpointer) {
  return named(g_dbus_message_new(), message ? "reply" : "");
}

static gboolean firstLink(GMenuLinkIter*, const gchar**, GMenuModel** model) {
  *model = named(G_MENU_MODEL(g_menu_new()), "replaced");
  *model = named(G_MENU_MODEL(g_menu_new()), "link");
  return true;
}

static void opened(GApplication*, GFile** files, int number, const char*, gpointer) {
  std::printf("%s ", g_file_peek_path(files[number - 1]));
}

static void callbacks() {
  GDBusMessageFilterFunction pointer = filter;
  pointer(nullptr, named(g_dbus_message_new(), "request"), true, nullptr);

  GMenuLinkIterClass table{};
  table.get_next = firstLink;
  GMenuModel* model;
  table.get_next(nullptr, nullptr, &model);
  count(G_OBJECT(model));

  GApplication* application = g_application_new(nullptr, G_APPLICATION_HANDLES_OPEN);
  g_signal_connect(application, "open", G_CALLBACK(opened), nullptr);
  GFile* files[] = {file("/opened")};
  GApplicationClass applications{};
  applications.open = [](GApplication* self, GFile** some, int number, const char* hint) {
    g_signal_emit_by_name(self, "open", static_cast<const void*>(some), number, hint);
  };
  applications.open(application, files, 1, "");
}
// CHECK: callbacks: -reply -request -replaced 1 /opened -/opened -link |

#define RUN(test) std::printf(#test ": "), test(), std::puts("|")

int main() {
  RUN(casts);
  RUN(floating);
  RUN(weak);
  RUN(outParameters);
  RUN(containers);
  RUN(callbacks);
  return static_cast<int>(arc::debug::pendingReleases());
}
