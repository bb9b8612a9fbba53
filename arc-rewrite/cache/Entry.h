// The bytes of a cache file: a checksum, and then a list of strings.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>
#include <vector>

namespace arc_rewrite {

using Fields = std::vector<llvm::StringRef>;

std::string encodeEntry(llvm::ArrayRef<llvm::StringRef> fields);

/// The fields point into the bytes. Gives nothing if those are damaged.
std::optional<Fields> decodeEntry(llvm::StringRef bytes);

} // namespace arc_rewrite
