// The order of the stages.
#include "pipeline/Rewrite.h"

#include "parse/Parse.h"
#include "render/Renderer.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {
namespace {

Rewritten unchanged(const Unit& unit) {
  return {unit.sources.getBufferData(unit.sources.getMainFileID()).str(), false, {}};
}

std::optional<Rewritten> lower(const Unit& unit) {
  std::optional<std::string> text = applyEdits(unit, {});
  if (!text)
    return std::nullopt;
  return Rewritten{std::move(*text), true, {}};
}

} // namespace

std::optional<Rewritten> rewrite(const RewriteRequest& request) {
  const ParseOptions options{request.source, request.flags, request.directory,
                             request.runtimeIncludes, request.manual};
  std::optional<Rewritten> result;
  const bool parsed = parse(options, [&](const Unit& unit) {
    result = unit.files.usesDialect() ? lower(unit) : unchanged(unit);
  });
  return parsed ? result : std::nullopt;
}

} // namespace arc_rewrite
