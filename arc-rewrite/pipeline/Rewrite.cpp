// Does as little of the work as the source and the cache allow.
#include "pipeline/Rewrite.h"

#include "cache/Preambles.h"
#include "explain/Report.h"
#include "parse/Compiler.h"
#include "pipeline/Stages.h"

namespace arc_rewrite {
namespace {

/// All that a run which succeeds gives.
struct Success {
  Rewritten rewritten;
  std::string warnings;
};

llvm::StringRef fieldFor(bool value) { return value ? "1" : "0"; }

// These name every member, so that one which is added cannot be forgotten.
Fields keyFor(const RewriteRequest& request, const Survey& survey) {
  const auto& [source, flags, directory, runtimeIncludes, optimise, manual, debug,
               leavesMissingHeaders, text] = request;
  assert(!text && "only files are cached");
  Fields key = {
      "result",           source,           directory,       runtimeIncludes,
      fieldFor(optimise), fieldFor(manual), fieldFor(debug), fieldFor(leavesMissingHeaders)};
  llvm::append_range(key, flags);
  llvm::append_range(key, survey.configuration);
  return key;
}

Fields fieldsOf(const Success& success) {
  const auto& [text, usesDialect, inlinedHeaders, holdsForcedHeaders] = success.rewritten;
  Fields fields = {success.warnings, text, fieldFor(usesDialect), fieldFor(holdsForcedHeaders)};
  llvm::append_range(fields, inlinedHeaders);
  return fields;
}

Success successFrom(const Fields& fields) {
  return {{fields[1].str(),
           fields[2] == fieldFor(true),
           {fields.begin() + 4, fields.end()},
           fields[3] == fieldFor(true)},
          fields[0].str()};
}

/// Prints only errors.
std::optional<Success> runWithPreamble(const RewriteRequest& request, const ParseOptions& options,
                                       llvm::StringRef preamble, Report* report) {
  std::string said;
  llvm::raw_string_ostream stream(said);
  ParseOptions quiet = options;
  quiet.diagnostics = &stream;
  quiet.preamble = preamble;
  if (std::optional<Rewritten> rewritten = runStages(request, quiet, report))
    return Success{std::move(*rewritten), said};
  if (preamble.empty()) {
    *options.diagnostics << said;
    return std::nullopt;
  }
  // An error may point into the preamble, where Clang does not know the user's #include lines.
  trace("preamble dropped");
  return runWithPreamble(request, options, {}, report);
}

/// The cache has no reports, so it can only lend its preamble to a run that wants one.
std::optional<Success> findOrRun(const RewriteRequest& request, const ParseOptions& options,
                                 const Survey& survey, const Cache& cache, Report* report) {
  const Fields key = keyFor(request, survey);
  if (const std::optional<CacheEntry> entry =
          report ? std::nullopt : cache.find(key, makeFileSystem(options))) {
    trace("result found");
    options.inputs->merge(entry->inputs);
    return successFrom(entry->fields);
  }
  const std::optional<CachedPreamble> preamble = preambleFor(options, survey, cache);
  std::optional<Success> success =
      runWithPreamble(request, options, preamble ? preamble->precompiled : "", report);
  if (success)
    cache.put(key, *options.inputs, fieldsOf(*success));
  return success;
}

ParseOptions optionsFor(const RewriteRequest& request) {
  ParseOptions options{.source = request.source,
                       .flags = request.flags,
                       .directory = request.directory,
                       .runtimeIncludes = request.runtimeIncludes,
                       .manual = request.manual,
                       .leavesMissingHeaders = request.leavesMissingHeaders};
  if (request.text)
    options.memoryFiles[request.source] = *request.text;
  return options;
}

std::optional<Rewritten> run(const RewriteRequest& request, InputLog& inputs,
                             llvm::raw_ostream& diagnostics, Report* report) {
  ParseOptions options = optionsFor(request);
  options.diagnostics = &diagnostics;
  options.inputs = &inputs;
  std::optional<Survey> surveyed = survey(options);
  if (!surveyed)
    return std::nullopt;
  if (surveyed->plainText) {
    trace("not needed");
    return Rewritten{std::move(*surveyed->plainText), false, {}};
  }

  llvm::Expected<std::optional<Cache>> opened = Cache::open();
  if (!opened) {
    commandError() << llvm::toString(opened.takeError()) << '\n';
    return std::nullopt;
  }
  const std::optional<Cache>& cache = *opened;
  if (!cache || !surveyed->canBeReread || request.text)
    return runStages(request, options, report);
  std::optional<Success> success = findOrRun(request, options, *surveyed, *cache, report);
  if (!success)
    return std::nullopt;
  diagnostics << success->warnings;
  return std::move(success->rewritten);
}

} // namespace

std::optional<Rewritten> rewrite(const RewriteRequest& request, InputLog& inputs) {
  return run(request, inputs, llvm::errs(), nullptr);
}

std::optional<Report> inspect(const RewriteRequest& request, InputLog& inputs,
                              llvm::raw_ostream& diagnostics) {
  Report report;
  if (!run(request, inputs, diagnostics, &report))
    return std::nullopt;
  return report;
}

} // namespace arc_rewrite
