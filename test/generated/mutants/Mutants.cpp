// `arc-mutants SOURCE INCLUDES FOLDER NAME... -- FLAGS...` writes FOLDER/NAME for each mutant that
// does not fail. The source is parsed and planned once, and each mutant goes on from there in a
// process of its own. A name that no check has gives the output of the real optimiser.
#include "Mutants.h"

#include "optimise/Optimise.h"
#include "parse/Parse.h"
#include "render/Lowering.h"
#include "render/Renderer.h"

#include <llvm/Support/Error.h>

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace arc_rewrite {
namespace {

std::string_view mutant;

void writeOutput(Plan& plan, const std::string& path) {
  const Unit& unit = plan.model.unit;
  optimise(plan);
  if (const std::optional<Rendered> rendered = applyEdits(unit, lower(unit, plan.operations)))
    llvm::ExitOnError()(llvm::writeToOutput(path, [&](llvm::raw_ostream& stream) {
      stream << rendered->text;
      return llvm::Error::success();
    }));
}

void runMutants(const Unit& unit, const std::string& folder, llvm::ArrayRef<char*> names) {
  const Model model(unit);
  Plan plan(model);
  for (const char* name : names) {
    const pid_t child = fork();
    if (child < 0)
      llvm::reportFatalUsageError(llvm::errorCodeToError(llvm::errnoAsErrorCode()));
    if (child == 0) {
      mutant = name;
      writeOutput(plan, folder + "/" + name);
      std::_Exit(EXIT_SUCCESS);
    }
    waitpid(child, nullptr, 0);
  }
}

} // namespace

bool isMutant(std::string_view name) { return name == mutant; }

} // namespace arc_rewrite

int main(int count, char** words) {
  using namespace arc_rewrite;
  constexpr int firstName = 4;
  char** const end = words + count;
  char** const dashes = std::find(words, end, std::string_view("--"));
  if (dashes == end || dashes - words <= firstName)
    llvm::reportFatalUsageError("usage: arc-mutants SOURCE INCLUDES FOLDER NAME... -- FLAGS...");
  const ParseOptions options{
      .source = words[1], .flags = {dashes + 1, end}, .runtimeIncludes = words[2]};
  const auto run = [&](const Unit& unit) {
    runMutants(unit, words[3], {words + firstName, dashes});
  };
  return parse(options, run) ? EXIT_SUCCESS : EXIT_FAILURE;
}
