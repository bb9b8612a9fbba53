// A parsed translation unit: what every later stage reads.
#pragma once

#include "parse/IncludeGraph.h"
#include "parse/TokenStream.h"
#include "report/Reporter.h"

namespace clang {
class ASTContext;
class Decl;
class Preprocessor;
class Sema;
class SourceManager;
} // namespace clang

namespace arc_rewrite {

struct Unit {
  clang::ASTContext& context;
  clang::Sema& sema;
  clang::Preprocessor& preprocessor;
  /// Its buffers hold the files' own bytes again, with no masking.
  const clang::SourceManager& sources;
  const TokenStream& tokens;
  const IncludeGraph& files;
  Reporter& reporter;
  /// What the source's parse instantiated or defined implicitly, with repeats. With the translation
  /// unit's noload_decls(), this is all the code outside the preamble.
  llvm::ArrayRef<const clang::Decl*> instances = {};

  [[nodiscard]] bool inDialect(clang::SourceLocation location) const {
    return files.roleOf(location) == FileRole::Dialect;
  }
};

} // namespace arc_rewrite
