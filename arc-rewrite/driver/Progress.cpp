// The line has no break, and so can be overwritten.
#include "driver/Progress.h"

#include "views/Printing.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

namespace arc_rewrite {

Progress::Progress(size_t total)
    : total_(total), isShown_(total > 1 && llvm::sys::Process::StandardErrHasColors()) {
  show("");
}

void Progress::advance(llvm::StringRef source, llvm::StringRef diagnostics) {
  ++done_;
  clear();
  llvm::errs() << diagnostics;
  show(source);
}

void Progress::show(llvm::StringRef source) const {
  constexpr size_t longestName = 50; // A line that wraps could not be cleared.
  if (isShown_)
    llvm::errs() << '[' << done_ << '/' << total_ << "] "
                 << printable(llvm::sys::path::filename(source).take_front(longestName));
}

void Progress::clear() const {
  if (isShown_)
    llvm::errs() << "\r\x1b[K";
}

} // namespace arc_rewrite
