// Asks addr2line, which comes with the linker. One copy runs for each file of code, since it takes
// long to start on a large one.
#include "Symboliser.h"

#include "Table.h"
#include "Text.h"

#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cinttypes>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace arc::detail {
namespace {

/// An address, as the file that it was loaded from knows it.
struct FileAddress {
  const char* file;
  std::uintptr_t address;
};

struct Tool {
  /// A child of that process starts its own.
  pid_t user;
  /// Null if it could not be started.
  std::FILE* answers;
};

Lasting<Table<Tool>> tools;
Lasting<Table<const char*>> knownLines;

FileAddress findFile(std::uintptr_t address) {
  FileAddress found{nullptr, address};
  dl_iterate_phdr(
      [](dl_phdr_info* file, std::size_t, void* data) {
        auto& wanted = *static_cast<FileAddress*>(data);
        const std::uintptr_t inFile = wanted.address - file->dlpi_addr;
        for (const auto* part = file->dlpi_phdr; part < file->dlpi_phdr + file->dlpi_phnum; ++part)
          if (part->p_type == PT_LOAD && inFile - part->p_vaddr < part->p_memsz) {
            wanted = {file->dlpi_name, inFile};
            return 1;
          }
        return 0;
      },
      &found);
  return found;
}

std::FILE* startTool(const char* file) {
  Text path;
  // The program itself has no name in the loader's list.
  if (*file)
    path << file;
  else
    path << "/proc/" << getpid() << "/exe";
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return nullptr;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  const char* words[] = {"addr2line", "--addresses", "--inlines", "-e", path.chars(), nullptr};
  pid_t tool = 0;
  const int error =
      posix_spawnp(&tool, words[0], &actions, nullptr, const_cast<char**>(words), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error == 0)
    return fdopen(ends[0], "r");
  close(ends[0]);
  return nullptr;
}

std::FILE* toolFor(const char* file) {
  Tool& tool = (*tools)[combine(0, file)];
  if (tool.user != getpid())
    tool = {getpid(), startTool(file)};
  return tool.answers;
}

bool isLibraryFile(std::string_view file) {
  // The runtime's own sources are in the folder above this file's.
  std::string_view ownFolder = __FILE__;
  ownFolder = takeBefore(ownFolder, ownFolder.rfind("debug/"));
  return contains(file, "include/arc/") || contains(file, "include/c++/") ||
         contains(file, (Text() << ownFolder << "src/").view()) ||
         contains(file, (Text() << ownFolder << "debug/").view());
}

/// An answer is "FILE:LINE", with a remark in parentheses after some.
const char* userLineIn(std::string_view answer) {
  const std::string_view place =
      takeBefore(answer, std::min(answer.find(" (discriminator"), answer.find('\n')));
  std::string_view line = place;
  const std::string_view file = takeBefore(line, line.rfind(':'));
  if (line.empty() || line.front() < '1' || line.front() > '9' || isLibraryFile(file))
    return nullptr;
  std::string_view relative = place;
  if (char folder[PATH_MAX]; getcwd(folder, sizeof folder))
    consume(relative, (Text() << folder << "/").view());
  consume(relative, "./");
  return keepText(relative);
}

/// The tool repeats each address before its lines, which are innermost first. So a second address
/// marks the end of the answer to the first.
const char* ask(std::FILE* tool, std::uintptr_t address) {
  char question[32];
  const int length = std::snprintf(question, sizeof question, "%" PRIxPTR "\n0\n", address);
  if (send(fileno(tool), question, static_cast<std::size_t>(length), MSG_NOSIGNAL) != length)
    return nullptr;
  const char* found = nullptr;
  char answer[PATH_MAX + 64];
  for (int addresses = 0; addresses < 2;) {
    if (!std::fgets(answer, sizeof answer, tool)) {
      if (std::feof(tool) || errno != EINTR)
        break;
    } else if (std::string_view(answer).rfind("0x", 0) == 0) {
      ++addresses;
    } else if (addresses == 1 && !found) {
      found = userLineIn(answer);
    }
  }
  return found;
}

} // namespace

const char* userLineAt(std::uintptr_t address) noexcept {
  if (const char* const* known = knownLines->find(address))
    return *known;
  const FileAddress place = findFile(address);
  // The C library's frames are never the user's, and its debug information is slow to load.
  const bool isWorthAsking = place.file && !contains(place.file, "/libc.so");
  std::FILE* tool = isWorthAsking ? toolFor(place.file) : nullptr;
  return (*knownLines)[address] = tool ? ask(tool, place.address) : nullptr;
}

} // namespace arc::detail
