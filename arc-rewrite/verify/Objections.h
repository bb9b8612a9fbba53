// What is wrong with the output, and how it is shown against the user's own lines.
#pragma once

#include "report/Reporter.h"
#include "verify/UserLine.h"

#include <llvm/Support/VirtualFileSystem.h>

#include <string>
#include <vector>

namespace arc_rewrite {

struct Complaint {
  UserLine place;
  std::string message;
};

struct Objection {
  Complaint reason;
  std::vector<Complaint> notes = {};
};

/// Refuses each line once, in order. The lines are read from `files` into `sources`.
void refuse(llvm::ArrayRef<Objection> objections, const UserLines& lines,
            llvm::vfs::FileSystem& files, clang::SourceManager& sources, Reporter& reporter);

} // namespace arc_rewrite
