// Scans in a child process. That stops no thread, holds them all still, and hides from the program
// whatever a copy constructor does.
#include "Graph.h"
#include "Scan.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <type_traits>

namespace arc::detail {
namespace {

/// Another thread may be in the middle of changing a container, and then the child may crash.
constexpr int attempts = 5;

/// Reads or writes all the bytes.
template <class Byte, class Call>
bool transfer(Call call, int pipe, Byte* bytes, std::size_t size) {
  while (size > 0) {
    const ssize_t done = TEMP_FAILURE_RETRY(call(pipe, bytes, size));
    if (done <= 0)
      return false;
    bytes += done;
    size -= static_cast<std::size_t>(done);
  }
  return true;
}

/// Sends or receives, as the call does. Pointers stay good, since what they lead to is never freed.
template <class Call, class T> bool transferVector(Call call, int pipe, Vector<T>& items) {
  static_assert(std::has_unique_object_representations_v<T>, "Valgrind would report its padding");
  std::size_t size = items.size();
  if (!transfer(call, pipe, reinterpret_cast<char*>(&size), sizeof size))
    return false;
  items.resize(size);
  return transfer(call, pipe, reinterpret_cast<char*>(items.begin()), size * sizeof(T));
}

template <class Call> bool transferGraph(Call call, int pipe, Graph& graph) {
  return transferVector(call, pipe, graph.nodes) && transferVector(call, pipe, graph.edges) &&
         transferVector(call, pipe, graph.labels);
}

/// Leaves the child one open file, at a number that the user's code will not write to. If it
/// crashes, it does so in silence.
int isolate(int pipe) {
  const int kept = fcntl(pipe, F_DUPFD, STDERR_FILENO + 1);
  close_range(0, static_cast<unsigned>(kept) - 1, 0);
  closefrom(kept + 1);
  prctl(PR_SET_DUMPABLE, 0);
  for (int signal = 1; signal < NSIG; ++signal)
    std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  return kept;
}

[[noreturn]] void scanAndSend(OwnPools pools, int pipe) {
  const int kept = isolate(pipe);
  Graph graph = scanObjects(pools);
  transferGraph(write, kept, graph);
  // Unlike _exit(), this gives a sanitizer or Valgrind no turn to report on the copies.
  raise(SIGKILL);
  std::abort();
}

std::optional<Graph> scanInChild(OwnPools pools) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    return std::nullopt;
  const pid_t child = fork();
  if (child == 0)
    scanAndSend(pools, ends[1]);
  close(ends[1]);
  Graph graph;
  const bool isWhole = child > 0 && transferGraph(read, ends[0], graph);
  close(ends[0]);
  if (child > 0)
    TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
  return isWhole ? std::optional(std::move(graph)) : std::nullopt;
}

bool isRegistryEmpty() {
  const Lock lock(registryMutex);
  return liveRecords->size() == 0;
}

} // namespace

std::optional<Graph> takeSnapshot(OwnPools pools) noexcept {
  if (isRegistryEmpty())
    return Graph();
  for (int attempt = 0; attempt < attempts; ++attempt)
    if (std::optional<Graph> graph = scanInChild(pools))
      return graph;
  std::fputs("arc: the objects were not checked: the process that reads them could not start, "
             "crashed or hung\n",
             stderr);
  return std::nullopt;
}

} // namespace arc::detail
