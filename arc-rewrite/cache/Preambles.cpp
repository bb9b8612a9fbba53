// Headers that cannot be precompiled get an empty entry, so that they are tried only once.
#include "cache/Preambles.h"

#include "parse/Compiler.h"
#include "parse/Preamble.h"

#include <llvm/Support/SmallVectorMemoryBuffer.h>

namespace arc_rewrite {
namespace {

bool suits(const LeadingIncludes& leading, llvm::StringRef names) {
  const auto isMentioned = [&](llvm::StringRef macro) { return mentions(names, macro); };
  return !isMentioned("ARC_PARSING") && !isMentioned("ARC_REWRITTEN") &&
         llvm::none_of(leading.macros, isMentioned);
}

/// The entry is given even if the cache cannot keep it, since it still serves both parses.
CacheEntry build(ParseOptions options, const LeadingIncludes& leading, const Fields& key,
                 const Cache& cache) {
  CacheEntry entry;
  options.inputs = &entry.inputs;
  Preamble preamble = buildPreamble(options, leading.text);
  const size_t size = preamble.precompiled.size();
  llvm::append_range(preamble.precompiled, preamble.names);
  entry.bytes = std::make_unique<llvm::SmallVectorMemoryBuffer>(std::move(preamble.precompiled),
                                                                /*RequiresNullTerminator=*/false);
  const llvm::StringRef bytes = entry.bytes->getBuffer();
  entry.fields = {bytes.take_front(size), bytes.drop_front(size)};
  cache.put(key, entry.inputs, entry.fields);
  return entry;
}

} // namespace

std::optional<CachedPreamble> preambleFor(const ParseOptions& options, const Survey& survey,
                                          const Cache& cache) {
  if (survey.leading.text.empty())
    return std::nullopt;
  Fields key = {"preamble", survey.leading.text, options.runtimeIncludes};
  llvm::append_range(key, survey.configuration);
  std::optional<CacheEntry> entry = cache.find(key, makeFileSystem(options));
  trace(entry ? "preamble found" : "preamble built");
  if (!entry)
    entry = build(options, survey.leading, key, cache);
  if (entry->fields.size() != 2 || entry->fields[0].empty() ||
      !suits(survey.leading, entry->fields[1])) {
    trace("preamble unsuitable");
    return std::nullopt;
  }
  options.inputs->merge(entry->inputs);
  return CachedPreamble{std::move(entry->bytes), entry->fields[0]};
}

} // namespace arc_rewrite
