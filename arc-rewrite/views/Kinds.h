// What the views call each kind of operation, and which kinds share a colour.
#pragma once

#include "explain/Report.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/raw_ostream.h>

namespace arc_rewrite {

struct Family {
  /// Also a class in page.css.
  llvm::StringLiteral name;
  llvm::raw_ostream::Colors colour;
};

llvm::ArrayRef<const Family*> allFamilies();
const Family& familyOf(Remark::Kind kind);
llvm::StringRef nameOf(Remark::Kind kind);
llvm::StringRef nameOf(Remark::Status status);

/// A name that the output uses for a call or an owning type.
struct RuntimeName {
  llvm::StringLiteral name;
  const Family* family;
  llvm::StringLiteral meaning;
};
const RuntimeName* findRuntimeName(llvm::StringRef name);

} // namespace arc_rewrite
