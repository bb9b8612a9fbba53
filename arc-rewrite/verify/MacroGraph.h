// How the user's macros depend on each other and on the compiler, in every branch of every #if.
#pragma once

#include "parse/Unit.h"
#include "verify/Directives.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace arc_rewrite {

class MacroGraph {
public:
  explicit MacroGraph(const Unit& unit);

  /// Whether the host compiler might give an #if or #elif another answer than Clang did.
  [[nodiscard]] bool dependsOnCompiler(const RawLine& condition) const;
  /// Whether code that has opted in names the macro, itself or through others.
  [[nodiscard]] bool isUsedByDialect(llvm::StringRef macro) const { return used_.contains(macro); }
  /// The names, and every name that their expansions could hold.
  [[nodiscard]] llvm::DenseSet<llvm::StringRef> expand(llvm::ArrayRef<llvm::StringRef> names) const;

private:
  using Names = llvm::SmallVector<llvm::StringRef>;
  using Edges = llvm::DenseMap<llvm::StringRef, Names>;

  void readFile(clang::FileID file, Names conditions);
  void addDefinition(const RawLine& line, llvm::ArrayRef<llvm::StringRef> conditions);

  const Unit& unit_;
  /// The file that each #include entered, by its `#`.
  llvm::DenseMap<clang::SourceLocation, clang::FileID> entered_;
  /// From a macro to the names in its bodies.
  Edges bodies_;
  /// From a name to the macros whose bodies, or the conditions around them, hold it.
  Edges dependants_;
  llvm::DenseSet<llvm::StringRef> used_;
  llvm::DenseSet<llvm::StringRef> compilerDependent_;
};

} // namespace arc_rewrite
