// The ways to print a report. docs/views.md describes each. They use colours if the stream has
// them.
#pragma once

#include "explain/Report.h"

#include <llvm/Support/raw_ostream.h>

namespace arc_rewrite {

using View = void (*)(const Report& report, llvm::raw_ostream& out);

void printDiff(const Report& report, llvm::raw_ostream& out);
void printExplanation(const Report& report, llvm::raw_ostream& out);
void printHtml(const Report& report, llvm::raw_ostream& out);
void printJson(const Report& report, llvm::raw_ostream& out);
void printStatistics(const Report& report, llvm::raw_ostream& out);
void printCycles(const Report& report, llvm::raw_ostream& out);
void printCycleGraph(const Report& report, llvm::raw_ostream& out);

} // namespace arc_rewrite
