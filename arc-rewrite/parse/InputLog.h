// What a parse asked of the file system, and what it was told. While the answers stay the same,
// so does the outcome. Files that were looked for and not found count too, and times never do.
#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace arc_rewrite {

using FileSystemRef = llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>;

class InputLog {
public:
  /// The same files, with each use noted in this log, which must outlive them.
  FileSystemRef watch(FileSystemRef files);
  /// Asks what another log asked.
  void replay(llvm::StringRef questions, FileSystemRef files);
  void merge(const InputLog& other);
  /// For an input that cannot be asked again, such as the clock.
  void markUnrepeatable() { repeatable_ = false; }

  /// False also if a file changed during the parse.
  [[nodiscard]] bool isRepeatable() const { return repeatable_; }
  [[nodiscard]] std::string questions() const;
  [[nodiscard]] std::string answers() const;
  [[nodiscard]] std::vector<std::string> filesRead() const;

private:
  class WatchedFile;
  class WatchedFileSystem;

  enum class Topic : char { Status = 's', Contents = 'c', RealPath = 'p' };
  using Question = std::pair<Topic, std::string>;
  struct Answer {
    std::string text;
    llvm::sys::fs::UniqueID file = {0, 0};

    bool operator==(const Answer&) const = default;
  };

  void note(const Question& question, const Answer& answer);
  void noteStatus(const llvm::Twine& path, const llvm::ErrorOr<llvm::vfs::Status>& status);

  std::map<Question, Answer> answers_;
  bool repeatable_ = true;
};

/// Sixteen bytes that stand for the given ones.
std::string digestOf(llvm::StringRef bytes);

} // namespace arc_rewrite
