// Headers that cannot be precompiled get an empty entry, so that they are tried only once.
#include "cache/Preambles.h"

#include "parse/Compiler.h"
#include "parse/Preamble.h"

namespace arc_rewrite {
namespace {

bool suits(const LeadingIncludes& leading, llvm::StringRef names) {
  const auto isMentioned = [&](llvm::StringRef macro) { return mentions(names, macro); };
  return !isMentioned("ARC_PARSING") && !isMentioned("ARC_REWRITTEN") &&
         llvm::none_of(leading.macros, isMentioned);
}

void build(ParseOptions options, const LeadingIncludes& leading, const Fields& key,
           const Cache& cache) {
  InputLog inputs;
  options.inputs = &inputs;
  const Preamble preamble = buildPreamble(options, leading.text);
  cache.put(key, inputs,
            {{preamble.precompiled.data(), preamble.precompiled.size()}, preamble.names});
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
  if (!entry) {
    build(options, survey.leading, key, cache);
    entry = cache.find(key, makeFileSystem(options));
  }
  if (!entry || entry->fields.size() != 2 || entry->fields[0].empty() ||
      !suits(survey.leading, entry->fields[1])) {
    trace("preamble unsuitable");
    return std::nullopt;
  }
  options.inputs->merge(entry->inputs);
  return CachedPreamble{std::move(entry->bytes), entry->fields[0]};
}

} // namespace arc_rewrite
