// The order of the stages.
#include "pipeline/Rewrite.h"

#include "check/Check.h"
#include "parse/Parse.h"
#include "render/Renderer.h"
#include "verify/HostBranches.h"
#include "verify/Verify.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {
namespace {

Rewritten unchanged(const Unit& unit) {
  return {unit.sources.getBufferData(unit.sources.getMainFileID()).str(), false, {}};
}

std::optional<Rewritten> lower(const Unit& unit) {
  const Model model(unit);
  check(model);
  if (unit.reporter.hasErrors())
    return std::nullopt;
  checkHostBranches(unit);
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
  std::optional<Expectation> expectation;
  const bool parsed = parse(options, [&](const Unit& unit) {
    result = unit.files.usesDialect() ? lower(unit) : unchanged(unit);
    if (result && result->usesDialect)
      expectation.emplace(unit);
  });
  // The source's AST is gone by now, so the two are never in memory together.
  if (!parsed || (expectation && !verify(options, result->text, std::move(*expectation))))
    return std::nullopt;
  return result;
}

} // namespace arc_rewrite
