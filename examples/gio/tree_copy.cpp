// Copies a folder with GIO, and lists what it copied. Nothing here counts, on any path.
//
//   arc-gir /usr/share/gir-1.0/Gio-2.0.gir -o gio_arc.h
//   arc-c++ -I. tree_copy.cpp $(pkg-config --cflags --libs gio-unix-2.0) -o tree_copy
//   ./tree_copy FROM TO
#include "gio_arc.h"

#include <cstdio>
#include <stdexcept>
#include <vector>

// A GObject class of our own: one file that was copied.
G_DECLARE_FINAL_TYPE(CopyEntry, copy_entry, COPY, ENTRY, GObject)
ARC_COUNTED_AS(CopyEntry, GObject);

struct _CopyEntry {
  GObject parent;
  GFile* file;
  gssize bytes;
};

G_DEFINE_TYPE(CopyEntry, copy_entry, G_TYPE_OBJECT)

static void copy_entry_init(CopyEntry*) {}

static void copy_entry_class_init(CopyEntryClass* type) {
  G_OBJECT_CLASS(type)->finalize = [](GObject* object) {
    COPY_ENTRY(object)->file = nullptr;
    G_OBJECT_CLASS(copy_entry_parent_class)->finalize(object);
  };
}

/// Turns a GError into an exception.
class Error {
public:
  ~Error() { g_clear_error(&error_); }
  operator GError**() { return &error_; }
  void check() const {
    if (error_)
      throw std::runtime_error(error_->message);
  }

private:
  GError* error_ = nullptr;
};

static CopyEntry* copyFile(GFile* from, GFile* to) {
  Error error;
  GInputStream* input = G_INPUT_STREAM(g_file_read(from, nullptr, error));
  error.check();
  GOutputStream* output = G_OUTPUT_STREAM(g_file_create(to, G_FILE_CREATE_NONE, nullptr, error));
  error.check();

  CopyEntry* entry = COPY_ENTRY(g_object_new(copy_entry_get_type(), nullptr));
  entry->file = to;
  entry->bytes =
      g_output_stream_splice(output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, nullptr, error);
  error.check();
  return entry;
}

static std::vector<GFileInfo*> childrenOf(GFile* folder) {
  Error error;
  GFileEnumerator* children =
      g_file_enumerate_children(folder, "standard::name,standard::type",
                                G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, nullptr, error);
  error.check();
  std::vector<GFileInfo*> found;
  while (GFileInfo* info = g_file_enumerator_next_file(children, nullptr, error))
    found.push_back(info);
  error.check();
  return found;
}

static int byPath(gconstpointer left, gconstpointer right, gpointer) {
  return g_strcmp0(g_file_peek_path(((__bridge const CopyEntry*)left)->file),
                   g_file_peek_path(((__bridge const CopyEntry*)right)->file));
}

static void copyFolder(GFile* from, GFile* to, GListStore* copied) {
  const std::vector<GFileInfo*> children = childrenOf(from);
  Error error;
  g_file_make_directory(to, nullptr, error);
  error.check();
  for (GFileInfo* info : children) {
    GFile* source = g_file_get_child(from, g_file_info_get_name(info));
    GFile* target = g_file_get_child(to, g_file_info_get_name(info));
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
      copyFolder(source, target, copied);
    else
      g_list_store_insert_sorted(copied, copyFile(source, target), byPath, nullptr);
  }
}

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("usage: tree_copy FROM TO\n", stderr);
    return 2;
  }
  GFile* to = g_file_new_for_commandline_arg(arguments[2]);
  GListStore* copied = g_list_store_new(copy_entry_get_type());
  try {
    copyFolder(g_file_new_for_commandline_arg(arguments[1]), to, copied);
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "tree_copy: %s\n", error.what());
    return 1;
  }
  for (guint index = 0; index < g_list_model_get_n_items(G_LIST_MODEL(copied)); ++index) {
    CopyEntry* entry = COPY_ENTRY(g_list_model_get_item(G_LIST_MODEL(copied), index));
    g_autofree char* path = g_file_get_relative_path(to, entry->file);
    std::printf("%s %zd\n", path, entry->bytes);
  }
}
