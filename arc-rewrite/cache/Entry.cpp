// Each field follows its length, and starts on a word, as Clang needs of a precompiled header.
#include "cache/Entry.h"

#include "parse/InputLog.h"

#include <llvm/Support/EndianStream.h>

namespace arc_rewrite {

constexpr size_t checksumBytes = 16;
constexpr size_t wordBytes = 8;

std::string encodeEntry(llvm::ArrayRef<llvm::StringRef> fields) {
  size_t size = checksumBytes;
  for (const llvm::StringRef field : fields)
    size += wordBytes + llvm::alignTo(field.size(), wordBytes);
  std::string bytes(checksumBytes, '\0');
  bytes.reserve(size);
  llvm::raw_string_ostream stream(bytes);
  for (const llvm::StringRef field : fields) {
    llvm::support::endian::write<uint64_t>(stream, field.size(), llvm::endianness::little);
    stream << field;
    bytes.resize(llvm::alignTo(bytes.size(), wordBytes));
  }
  bytes.replace(0, checksumBytes, digestOf(llvm::StringRef(bytes).substr(checksumBytes)));
  return bytes;
}

std::optional<Fields> decodeEntry(llvm::StringRef bytes) {
  llvm::StringRef rest = bytes.substr(checksumBytes);
  if (bytes.take_front(checksumBytes) != digestOf(rest))
    return std::nullopt;
  Fields fields;
  while (rest.size() >= wordBytes) {
    const uint64_t size = llvm::support::endian::read64le(rest.data());
    fields.push_back(rest.substr(wordBytes, size));
    rest = rest.substr(wordBytes + llvm::alignTo(fields.back().size(), wordBytes));
  }
  return fields;
}

} // namespace arc_rewrite
