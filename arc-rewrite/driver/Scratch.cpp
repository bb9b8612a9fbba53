// Makes and removes the driver's temporary folder.
#include "driver/Scratch.h"

#include "driver/OutputFile.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/WithColor.h>

namespace arc_rewrite {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

Scratch::~Scratch() {
  if (!root_.empty() && fs::remove_directories(root_, /*IgnoreErrors=*/false))
    llvm::WithColor::warning(llvm::errs(), "arc-c++") << "cannot remove '" << root_ << "'\n";
}

llvm::Expected<std::string> Scratch::write(llvm::StringRef name, llvm::StringRef text,
                                           std::size_t depth) {
  if (root_.empty()) {
    llvm::SmallString<128> root;
    if (const std::error_code error = fs::createUniqueDirectory("arc", root))
      return llvm::createStringError("cannot make a folder like '" + root +
                                     "': " + error.message());
    root_ = root;
  }

  llvm::SmallString<256> file(root_);
  path::append(file, llvm::Twine(files_++));
  for (std::size_t level = 0; level < depth; ++level)
    path::append(file, "_");
  if (const std::error_code error =
          fs::create_directories(file, /*IgnoreExisting=*/true, fs::owner_all))
    return llvm::createFileError(file, error);
  path::append(file, name);
  if (llvm::Error error = writeOutput(file, text))
    return error;
  return std::string(file);
}

} // namespace arc_rewrite
