// Keeps precompiled leading includes, which all sources that start alike then share.
#pragma once

#include "cache/Cache.h"
#include "parse/Survey.h"

namespace arc_rewrite {

struct CachedPreamble {
  std::unique_ptr<llvm::MemoryBuffer> owner;
  /// For ParseOptions::preamble.
  llvm::StringRef precompiled;
};

/// Builds it if need be. Gives nothing if the source cannot use one.
/// The files that it depends on are added to the options' inputs.
std::optional<CachedPreamble> preambleFor(const ParseOptions& options, const Survey& survey,
                                          const Cache& cache);

} // namespace arc_rewrite
