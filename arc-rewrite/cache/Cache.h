// The cache's folder. An entry is found only while the files that it was made from are unchanged.
// Failing to read or write one is never an error: the work is just done again.
#pragma once

#include "cache/Entry.h"
#include "parse/InputLog.h"

#include <llvm/Support/CachePruning.h>
#include <llvm/Support/MemoryBuffer.h>

namespace arc_rewrite {

struct CacheEntry {
  /// What the fields point into.
  std::unique_ptr<llvm::MemoryBuffer> bytes;
  Fields fields;
  InputLog inputs;
};

class Cache {
public:
  /// Gives nothing if the cache is turned off, or has no folder that is the user's alone.
  static llvm::Expected<std::optional<Cache>> open();

  /// The tool's own identity is part of every key.
  [[nodiscard]] std::optional<CacheEntry> find(const Fields& key, FileSystemRef files) const;
  void put(const Fields& key, const InputLog& inputs, Fields fields) const;

private:
  Cache(std::string folder, llvm::CachePruningPolicy policy);

  [[nodiscard]] std::string pathOf(Fields key) const;

  std::string folder_;
  llvm::CachePruningPolicy policy_;
  std::string tool_;
};

/// Says what the cache did, if ARC_CACHE_TRACE is set.
void trace(llvm::StringRef event);

} // namespace arc_rewrite
