// The lines of ARC_CONVENTIONS, and which of them describes a name.
#pragma once

#include "model/ForeignConvention.h"
#include "parse/Unit.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/GlobPattern.h>

#include <deque>

namespace arc_rewrite {

struct ConventionLine {
  ForeignConvention convention;
  /// The counted type that it was given for.
  const clang::CXXRecordDecl* root;
  clang::SourceLocation where;
};

/// A name in full comes before any pattern, and otherwise a later line before an earlier one.
class ConventionTable {
public:
  /// Refuses the lines that it cannot read.
  void read(const Unit& unit);

  /// A pattern describes only what has its counted type somewhere in its signature.
  [[nodiscard]] const ConventionLine* lineFor(const clang::NamedDecl* declaration) const;
  [[nodiscard]] const ConventionLine* lineNaming(const clang::NamedDecl* declaration) const;

  /// The line for the outermost macro around the location whose convention is wanted, with that
  /// macro's use.
  struct MacroUse {
    const ConventionLine* line = nullptr;
    clang::CharSourceRange range = {};
    llvm::StringRef name = {};
  };
  [[nodiscard]] MacroUse macroAround(const Unit& unit, clang::SourceLocation location,
                                     bool (*isWanted)(const ForeignConvention&)) const;

private:
  void readScope(const Unit& unit, const clang::DeclContext* scope);
  llvm::Error readLine(const clang::StringLiteral* text, const clang::CXXRecordDecl* root);
  llvm::Error addName(llvm::StringRef name, const ConventionLine& line);

  std::deque<ConventionLine> lines_;
  llvm::StringMap<const ConventionLine*> names_;
  std::vector<std::pair<llvm::GlobPattern, const ConventionLine*>> patterns_;
};

/// What a line calls a declaration: its scopes and its name, with no template arguments.
std::string conventionName(const clang::NamedDecl* declaration);

/// The signature of a function, or of what a field, parameter or alias points to. Or null.
const clang::FunctionProtoType* signatureOf(const clang::NamedDecl* declaration);
const clang::FunctionProtoType* signatureOf(clang::QualType callable);

/// The first foreign pointer that a signature passes, itself or through a pointer. Or a null type.
clang::QualType foreignPointerIn(const clang::FunctionProtoType* signature);

} // namespace arc_rewrite
