// The twin of examples/gio/tree_copy.cpp, counted by hand with g_autoptr.
#include <gio/gio.h>

#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>

// A GObject class of our own: one file that was copied.
G_DECLARE_FINAL_TYPE(CopyEntry, copy_entry, COPY, ENTRY, GObject)

struct _CopyEntry {
  GObject parent;
  GFile* file;
  gssize bytes;
};

G_DEFINE_TYPE(CopyEntry, copy_entry, G_TYPE_OBJECT)

static void copy_entry_init(CopyEntry*) {}

static void copy_entry_class_init(CopyEntryClass* type) {
  G_OBJECT_CLASS(type)->finalize = [](GObject* object) {
    g_clear_object(&COPY_ENTRY(object)->file);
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
  g_autoptr(GInputStream) input = G_INPUT_STREAM(g_file_read(from, nullptr, error));
  error.check();
  g_autoptr(GOutputStream) output =
      G_OUTPUT_STREAM(g_file_create(to, G_FILE_CREATE_NONE, nullptr, error));
  error.check();

  g_autoptr(CopyEntry) entry = COPY_ENTRY(g_object_new(copy_entry_get_type(), nullptr));
  entry->file = g_object_ref(to);
  entry->bytes =
      g_output_stream_splice(output, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, nullptr, error);
  error.check();
  return g_steal_pointer(&entry);
}

using Info = std::unique_ptr<GFileInfo, decltype([](GFileInfo* info) { g_object_unref(info); })>;

static std::vector<Info> childrenOf(GFile* folder) {
  Error error;
  g_autoptr(GFileEnumerator) children =
      g_file_enumerate_children(folder, "standard::name,standard::type",
                                G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, nullptr, error);
  error.check();
  std::vector<Info> found;
  while (GFileInfo* info = g_file_enumerator_next_file(children, nullptr, error))
    found.emplace_back(info);
  error.check();
  return found;
}

static int byPath(gconstpointer left, gconstpointer right, gpointer) {
  return g_strcmp0(g_file_peek_path(((const CopyEntry*)left)->file),
                   g_file_peek_path(((const CopyEntry*)right)->file));
}

static void copyFolder(GFile* from, GFile* to, GListStore* copied) {
  const std::vector<Info> children = childrenOf(from);
  Error error;
  g_file_make_directory(to, nullptr, error);
  error.check();
  for (const Info& child : children) {
    GFileInfo* info = child.get();
    g_autoptr(GFile) source = g_file_get_child(from, g_file_info_get_name(info));
    g_autoptr(GFile) target = g_file_get_child(to, g_file_info_get_name(info));
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY) {
      copyFolder(source, target, copied);
    } else {
      g_autoptr(CopyEntry) entry = copyFile(source, target);
      g_list_store_insert_sorted(copied, entry, byPath, nullptr);
    }
  }
}

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("usage: tree_copy FROM TO\n", stderr);
    return 2;
  }
  g_autoptr(GFile) from = g_file_new_for_commandline_arg(arguments[1]);
  g_autoptr(GFile) to = g_file_new_for_commandline_arg(arguments[2]);
  g_autoptr(GListStore) copied = g_list_store_new(copy_entry_get_type());
  try {
    copyFolder(from, to, copied);
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "tree_copy: %s\n", error.what());
    return 1;
  }
  for (guint index = 0; index < g_list_model_get_n_items(G_LIST_MODEL(copied)); ++index) {
    g_autoptr(CopyEntry) entry = COPY_ENTRY(g_list_model_get_item(G_LIST_MODEL(copied), index));
    g_autofree char* path = g_file_get_relative_path(to, entry->file);
    std::printf("%s %zd\n", path, entry->bytes);
  }
}
