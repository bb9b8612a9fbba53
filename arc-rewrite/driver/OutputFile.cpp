// llvm::writeToOutput would not do: it renames over devices and links, /dev/stdout among them, and
// keeps a file that it failed to write.
#include "driver/OutputFile.h"

#include "driver/Signals.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/raw_ostream.h>

#include <unistd.h>

namespace arc_rewrite {
namespace {

namespace fs = llvm::sys::fs;

llvm::Error writeAll(llvm::raw_fd_ostream& stream, llvm::StringRef text) {
  stream << text;
  stream.flush();
  const std::error_code error = stream.error();
  stream.clear_error();
  return llvm::errorCodeToError(error);
}

llvm::Error writeInPlace(llvm::StringRef path, llvm::StringRef text) {
  std::error_code error;
  llvm::raw_fd_ostream stream(path, error);
  return error ? llvm::errorCodeToError(error) : writeAll(stream, text);
}

/// Not fs::TempFile, which takes every '%' in a folder's name for a part of its pattern.
llvm::Error writeAndRename(llvm::StringRef path, llvm::StringRef text, fs::perms permissions) {
  const HeldSignals signals;
  const std::string temporary =
      (path + "." + llvm::Twine(llvm::sys::Process::GetRandomNumber())).str();
  int descriptor = -1;
  if (const std::error_code error =
          fs::openFileForWrite(temporary, descriptor, fs::CD_CreateNew, fs::OF_None, permissions))
    return llvm::errorCodeToError(error);
  const llvm::FileRemover remover(temporary);
  llvm::raw_fd_ostream stream(descriptor, /*shouldClose=*/true);
  if (llvm::Error error = writeAll(stream, text))
    return error;
  return llvm::errorCodeToError(fs::rename(temporary, path));
}

llvm::Error replaceFile(llvm::StringRef path, llvm::StringRef text, fs::perms permissions) {
  llvm::SmallString<256> target;
  if (const std::error_code error = fs::real_path(path, target))
    return llvm::errorCodeToError(error);
  if (const std::error_code error = fs::access(target, fs::AccessMode::Write))
    return llvm::errorCodeToError(error);
  return writeAndRename(target, text, permissions);
}

bool isStandardOutput(const fs::file_status& file) {
  fs::file_status standardOutput;
  return !fs::status(STDOUT_FILENO, standardOutput) && fs::equivalent(file, standardOutput);
}

llvm::Error writeByKind(llvm::StringRef path, llvm::StringRef text) {
  if (path == "-")
    return writeAll(llvm::outs(), text);
  fs::file_status existing;
  if (fs::status(path, existing))
    return writeAndRename(path, text, fs::all_read | fs::all_write);
  if (isStandardOutput(existing))
    return writeAll(llvm::outs(), text);
  return fs::is_regular_file(existing) ? replaceFile(path, text, existing.permissions())
                                       : writeInPlace(path, text);
}

llvm::Error naming(llvm::StringRef path, llvm::Error error) {
  if (!error)
    return error;
  const std::string name = path == "-" ? "standard output" : "'" + path.str() + "'";
  return llvm::createStringError("cannot write " + name + ": " + llvm::toString(std::move(error)));
}

} // namespace

llvm::Error writeOutput(llvm::StringRef path, llvm::StringRef text) {
  return naming(path, writeByKind(path, text));
}

llvm::Error checkWritable(llvm::StringRef path) {
  if (path == "-")
    return llvm::Error::success();
  llvm::SmallString<256> place(path);
  if (!fs::exists(place)) {
    llvm::sys::path::remove_filename(place);
    llvm::sys::path::append(place, ".");
  }
  return naming(path, llvm::errorCodeToError(fs::access(place, fs::AccessMode::Write)));
}

llvm::Expected<std::string> readText(llvm::StringRef path) {
  const auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return llvm::createFileError(path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

} // namespace arc_rewrite
