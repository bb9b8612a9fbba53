// The order of the stages.
#include "pipeline/Stages.h"

#include "check/Check.h"
#include "explain/Explain.h"
#include "instrument/Instrument.h"
#include "optimise/Optimise.h"
#include "parse/Parse.h"
#include "render/Lowering.h"
#include "render/Renderer.h"
#include "render/RuntimeNames.h"
#include "verify/HostBranches.h"
#include "verify/Verify.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {
namespace {

Rewritten unchanged(const Unit& unit) {
  return {unit.sources.getBufferData(unit.sources.getMainFileID()).str(), false, {}};
}

std::optional<Rewritten> translate(const Unit& unit, const RewriteRequest& request,
                                   Report* report) {
  const Model model(unit);
  check(model);
  if (unit.reporter.hasErrors())
    return std::nullopt;
  checkHostBranches(unit);
  Plan plan(model);
  if (unit.reporter.hasErrors())
    return std::nullopt;
  if (request.optimise)
    optimise(plan);
  std::vector<Edit> edits = request.debug ? instrument(plan) : std::vector<Edit>();
  llvm::append_range(edits, lower(unit, plan.operations));
  qualifyRuntimeNames(unit.tokens, edits);
  std::optional<Rendered> rendered = applyEdits(unit, edits, [&](const PatchesByFile& patches) {
    if (report)
      *report = explain(plan, patches);
  });
  if (!rendered)
    return std::nullopt;
  if (request.debug)
    rendered->text.insert(0, instrumentedMark);
  return Rewritten{std::move(rendered->text), true, std::move(rendered->inlinedHeaders),
                   rendered->holdsForcedHeaders};
}

ParseOptions optionsForOutput(ParseOptions options, const Rewritten& rewritten) {
  std::vector<std::string>& flags = options.flags;
  if (rewritten.holdsForcedHeaders)
    for (auto flag = flags.begin(); flag != flags.end();)
      flag = *flag == "-include" ? flags.erase(flag, flag + 2) : flag + 1;
  return options;
}

} // namespace

std::optional<Rewritten> runStages(const RewriteRequest& request, const ParseOptions& options,
                                   Report* report) {
  std::optional<Rewritten> result;
  std::optional<Expectation> expectation;
  const bool parsed = parse(options, [&](const Unit& unit) {
    result = unit.files.usesDialect() ? translate(unit, request, report) : unchanged(unit);
    if (result && result->usesDialect)
      expectation.emplace(unit);
  });
  // The source's AST is gone by now, so the two are never in memory together.
  if (!parsed || (expectation && !verify(optionsForOutput(options, *result), result->text,
                                         std::move(*expectation))))
    return std::nullopt;
  return result;
}

} // namespace arc_rewrite
