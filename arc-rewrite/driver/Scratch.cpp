// Makes and removes the driver's temporary folder.
#include "driver/Scratch.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/WithColor.h>

namespace arc_rewrite {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr llvm::StringLiteral rootPrefix = "arc-";

Scratch::~Scratch() {
  if (!root_.empty() && fs::remove_directories(root_, /*IgnoreErrors=*/false))
    llvm::WithColor::warning(llvm::errs(), "arc-c++") << "cannot remove '" << root_ << "'\n";
}

/// A folder that is already there may be anyone's, and is never used.
llvm::Error Scratch::makeRoot() {
  llvm::SmallString<128> temporaries;
  path::system_temp_directory(/*erasedOnReboot=*/true, temporaries);
  for (std::uint64_t number = seed_;; ++number) {
    llvm::SmallString<128> root = temporaries;
    path::append(root, rootPrefix + llvm::Twine::utohexstr(number));
    const std::error_code error =
        fs::create_directory(root, /*IgnoreExisting=*/false, fs::owner_all);
    if (error == std::errc::file_exists)
      continue;
    if (error)
      return llvm::createStringError("cannot make a folder like '" + root +
                                     "': " + error.message());
    root_ = root.str();
    return llvm::Error::success();
  }
}

llvm::Expected<std::string> Scratch::place(llvm::StringRef name, std::size_t depth) {
  if (root_.empty())
    if (llvm::Error error = makeRoot())
      return error;

  llvm::SmallString<256> file(root_);
  path::append(file, llvm::Twine(files_++));
  for (std::size_t level = 0; level < depth; ++level)
    path::append(file, "_");
  if (const std::error_code error =
          fs::create_directories(file, /*IgnoreExisting=*/true, fs::owner_all))
    return llvm::createFileError(file, error);
  path::append(file, name);
  return std::string(file);
}

llvm::StringRef Scratch::ownPartOf(llvm::StringRef path) {
  return path.substr(path::parent_path(path).rfind(rootPrefix));
}

} // namespace arc_rewrite
