// Stands between Clang and the real file system, so that no input can be missed.
#include "parse/InputLog.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/xxhash.h>

namespace arc_rewrite {

namespace vfs = llvm::vfs;
using llvm::ErrorOr;
using llvm::Twine;

class InputLog::WatchedFile : public vfs::File {
public:
  WatchedFile(InputLog& log, std::string path, std::unique_ptr<vfs::File> file)
      : log_(log), path_(std::move(path)), file_(std::move(file)) {}

  ErrorOr<vfs::Status> status() override { return file_->status(); }
  ErrorOr<std::string> getName() override { return file_->getName(); }
  std::error_code close() override { return file_->close(); }

  ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const Twine& name, int64_t size,
                                                         bool needsNul, bool) override {
    // A mapped file could change after it was hashed.
    auto buffer = file_->getBuffer(name, size, needsNul, /*IsVolatile=*/true);
    log_.note({Topic::Contents, path_}, {buffer ? digestOf((*buffer)->getBuffer()) : ""});
    return buffer;
  }

private:
  InputLog& log_;
  std::string path_;
  std::unique_ptr<vfs::File> file_;
};

class InputLog::WatchedFileSystem : public vfs::ProxyFileSystem {
public:
  WatchedFileSystem(InputLog& log, FileSystemRef files)
      : ProxyFileSystem(std::move(files)), log_(log) {}

  ErrorOr<vfs::Status> status(const Twine& path) override {
    ErrorOr<vfs::Status> status = ProxyFileSystem::status(path);
    log_.noteStatus(path, status);
    return status;
  }

  bool exists(const Twine& path) override { return static_cast<bool>(status(path)); }

  ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine& path) override {
    auto file = ProxyFileSystem::openFileForRead(path);
    log_.noteStatus(path, file ? (*file)->status() : file.getError());
    if (!file)
      return file;
    return std::make_unique<WatchedFile>(log_, path.str(), std::move(*file));
  }

  std::error_code getRealPath(const Twine& path, llvm::SmallVectorImpl<char>& real) override {
    const std::error_code failure = ProxyFileSystem::getRealPath(path, real);
    log_.note({Topic::RealPath, path.str()}, {failure ? "" : Twine(real).str()});
    return failure;
  }

  vfs::directory_iterator dir_begin(const Twine& folder, std::error_code& failure) override {
    log_.markUnrepeatable();
    return ProxyFileSystem::dir_begin(folder, failure);
  }

private:
  InputLog& log_;
};

FileSystemRef InputLog::watch(FileSystemRef files) {
  return llvm::makeIntrusiveRefCnt<WatchedFileSystem>(*this, std::move(files));
}

void InputLog::replay(llvm::StringRef questions, FileSystemRef files) {
  WatchedFileSystem watched(*this, std::move(files));
  for (const llvm::StringRef question : llvm::split(questions, '\0')) {
    if (question.empty())
      continue;
    const auto topic = static_cast<Topic>(question.front());
    const llvm::StringRef path = question.drop_front();
    llvm::SmallString<256> real;
    if (topic == Topic::RealPath)
      std::ignore = watched.getRealPath(path, real);
    // What is now a pipe must not be opened.
    else if (const auto status = watched.status(path);
             topic == Topic::Contents && status && status->isRegularFile())
      std::ignore = watched.getBufferForFile(path);
  }
}

void InputLog::merge(const InputLog& other) {
  repeatable_ = repeatable_ && other.repeatable_;
  for (const auto& [question, answer] : other.answers_)
    note(question, answer);
}

std::string InputLog::questions() const {
  std::string text;
  for (const auto& [topic, path] : llvm::make_first_range(answers_))
    text += static_cast<char>(topic) + path + '\0';
  return text;
}

std::string InputLog::answers() const {
  // `#pragma once` depends on which paths lead to one file, but not on that file's inode.
  std::map<llvm::sys::fs::UniqueID, size_t> numbers;
  std::string text;
  llvm::raw_string_ostream stream(text);
  for (const Answer& answer : llvm::make_second_range(answers_))
    stream << numbers.try_emplace(answer.file, numbers.size()).first->second << ' '
           << answer.text.size() << ' ' << answer.text;
  return digestOf(text);
}

std::vector<std::string> InputLog::filesRead() const {
  std::vector<std::string> paths;
  for (const auto& [topic, path] : llvm::make_first_range(answers_))
    if (topic == Topic::Contents)
      paths.push_back(path);
  return paths;
}

void InputLog::note(const Question& question, const Answer& answer) {
  if (answers_.try_emplace(question, answer).first->second != answer)
    markUnrepeatable();
}

void InputLog::noteStatus(const Twine& path, const ErrorOr<vfs::Status>& status) {
  Answer answer;
  if (status)
    answer = {status->isDirectory() ? "folder" : "file", status->getUniqueID()};
  if (status && status->isOther())
    markUnrepeatable();
  note({Topic::Status, path.str()}, answer);
}

std::string digestOf(llvm::StringRef bytes) {
  const llvm::XXH128_hash_t hash = llvm::xxh3_128bits(llvm::arrayRefFromStringRef(bytes));
  return {reinterpret_cast<const char*>(&hash), sizeof hash};
}

} // namespace arc_rewrite
