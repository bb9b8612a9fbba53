// An entry is one file, which is renamed into place whole and never changed, so nothing is locked.
#include "cache/Cache.h"

#include <clang/Basic/Version.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

#include <dlfcn.h>
#include <unistd.h>

namespace arc_rewrite {
namespace {

namespace fs = llvm::sys::fs;

/// llvm::pruneCache touches only files whose names start so.
constexpr llvm::StringLiteral entryPrefix = "/llvmcache-";
/// Pruning visits every entry, so smaller ones than this set it off only now and then.
constexpr size_t largeEntryBytes = 1U << 20;

std::string setting(llvm::StringRef name, llvm::StringRef otherwise = "") {
  const std::string value = llvm::sys::Process::GetEnv(name).value_or("");
  return value.empty() ? otherwise.str() : value;
}

std::string defaultFolder() {
  llvm::SmallString<256> folder;
  return llvm::sys::path::cache_directory(folder) ? (folder + "/arc-rewrite").str() : "";
}

/// Whoever can write an entry can put code in the user's programs.
bool isPrivate(const fs::file_status& status) {
  return status.getUser() == geteuid() &&
         (status.permissions() & (fs::group_write | fs::others_write)) == fs::no_perms;
}

bool makePrivateFolder(const std::string& folder) {
  fs::file_status status;
  return !fs::create_directories(folder, /*IgnoreExisting=*/true, fs::owner_all) &&
         !fs::status(folder, status) && fs::is_directory(status) && isPrivate(status) &&
         fs::can_write(folder);
}

/// The program and Clang's library are too large to hash on each run.
std::string toolIdentity() {
  Dl_info library{};
  dladdr(reinterpret_cast<void*>(&clang::getClangFullVersion), &library);
  std::string identity = clang::getClangFullVersion();
  llvm::raw_string_ostream stream(identity);
  for (const std::string& path : {fs::getMainExecutable("", reinterpret_cast<void*>(&toolIdentity)),
                                  std::string(llvm::StringRef(library.dli_fname))})
    if (fs::file_status status; !fs::status(path, status))
      stream << ' ' << status.getUniqueID().getFile() << ' ' << status.getSize() << ' '
             << status.getLastModificationTime().time_since_epoch().count();
  return identity;
}

std::unique_ptr<llvm::MemoryBuffer> readPrivateFile(const std::string& path) {
  int file = -1;
  if (fs::openFileForRead(path, file))
    return nullptr;
  std::unique_ptr<llvm::MemoryBuffer> bytes;
  if (fs::file_status status; !fs::status(file, status) && isPrivate(status))
    if (auto read = llvm::MemoryBuffer::getOpenFile(file, path, status.getSize(),
                                                    /*RequiresNullTerminator=*/false))
      bytes = std::move(*read);
  std::ignore = fs::closeFile(file);
  return bytes;
}

/// Not fs::TempFile, which takes over the process's signals, and takes every '%' in a folder's name
/// for a part of its pattern. What a crash leaves gets pruned.
void writePrivateFile(const std::string& path, llvm::StringRef bytes) {
  int file = -1;
  const std::string temporary = path + "-" + std::to_string(llvm::sys::Process::GetRandomNumber());
  if (fs::openFileForWrite(temporary, file, fs::CD_CreateNew, fs::OF_None,
                           fs::owner_read | fs::owner_write))
    return;
  llvm::raw_fd_ostream stream(file, /*shouldClose=*/true);
  stream << bytes;
  stream.close();
  if (stream.has_error() || fs::rename(temporary, path))
    std::ignore = fs::remove(temporary);
  stream.clear_error();
}

/// llvm::pruneCache ends the process if the folder is deleted under it, but not if it is held open.
void prune(const std::string& folder, const llvm::CachePruningPolicy& policy) {
  int held = -1;
  if (fs::openFileForRead(folder, held))
    return;
  llvm::pruneCache("/proc/self/fd/" + std::to_string(held), policy);
  std::ignore = fs::closeFile(held);
}

} // namespace

Cache::Cache(std::string folder, llvm::CachePruningPolicy policy)
    : folder_(std::move(folder)), policy_(policy), tool_(toolIdentity()) {}

llvm::Expected<std::optional<Cache>> Cache::open() {
  const std::string size = setting("ARC_CACHE_SIZE", "1g");
  llvm::Expected<llvm::CachePruningPolicy> policy =
      llvm::parseCachePruningPolicy("prune_interval=1m:cache_size_bytes=" + size);
  if (!policy) {
    llvm::consumeError(policy.takeError());
    return llvm::createStringError("ARC_CACHE_SIZE is '" + size +
                                   "', but must be a size such as 500m or 2g, or 0 for no cache");
  }
  const std::string folder = setting("ARC_CACHE_DIR", defaultFolder());
  if (policy->MaxSizeBytes == 0 || !makePrivateFolder(folder)) {
    trace("off");
    return std::nullopt;
  }
  return Cache(folder, *policy);
}

std::optional<CacheEntry> Cache::find(const Fields& key, FileSystemRef files) const {
  std::unique_ptr<llvm::MemoryBuffer> bytes = readPrivateFile(pathOf(key));
  const std::optional<Fields> fields = bytes ? decodeEntry(bytes->getBuffer()) : std::nullopt;
  if (!fields || fields->size() < 2)
    return std::nullopt;
  CacheEntry entry{std::move(bytes), {fields->begin() + 2, fields->end()}, {}};
  entry.inputs.replay((*fields)[0], std::move(files));
  if (!entry.inputs.isRepeatable() || entry.inputs.answers() != (*fields)[1])
    return std::nullopt;
  return entry;
}

void Cache::put(const Fields& key, const InputLog& inputs, Fields fields) const {
  if (!inputs.isRepeatable())
    return;
  const std::string questions = inputs.questions();
  const std::string answers = inputs.answers();
  fields.insert(fields.begin(), {questions, answers});
  const std::string bytes = encodeEntry(fields);
  if (bytes.size() > policy_.MaxSizeBytes)
    return;
  writePrivateFile(pathOf(key), bytes);
  llvm::CachePruningPolicy policy = policy_;
  if (bytes.size() >= largeEntryBytes)
    policy.Interval = std::chrono::seconds(0);
  prune(folder_, policy);
}

std::string Cache::pathOf(Fields key) const {
  key.emplace_back(tool_);
  return folder_ + entryPrefix.str() + llvm::toHex(digestOf(encodeEntry(key)), /*LowerCase=*/true);
}

void trace(llvm::StringRef event) {
  if (!setting("ARC_CACHE_TRACE").empty())
    llvm::errs() << "arc-rewrite: cache: " << event << '\n';
}

} // namespace arc_rewrite
