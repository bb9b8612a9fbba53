// Finds what code that is not rewritten would do wrong with managed objects, however deep in it.
#pragma once

#include "model/Model.h"

#include <clang/AST/DeclCXX.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/DenseMap.h>

#include <optional>
#include <vector>

namespace arc_rewrite {

struct ForeignFault {
  enum class Kind : std::uint8_t { Defines, Keeps, Makes, Destroys, HoldsByValue, Erases, Calls };

  Kind kind;
  clang::SourceLocation where;
  /// The managed class or pointer, or for `Keeps` the type of the field or static.
  clang::QualType type;
  /// For `Calls`, a function that passes ownership.
  const clang::FunctionDecl* callee = nullptr;
};

/// A graph of the functions, classes and variables of the standard library and of files that have
/// not opted in, as far as they are reached from those that it is asked about.
class ForeignCode {
public:
  explicit ForeignCode(const Model& model) : unit_(model.unit), conventions_(model.conventions) {}

  /// A fault in the declaration, or in anything that it uses. Nothing if it is null or not foreign.
  std::optional<ForeignFault> faultIn(const clang::Decl* declaration);

private:
  struct Node {
    std::optional<ForeignFault> fault;
    std::vector<const clang::Decl*> users;
  };

  const clang::Decl* enter(const clang::Decl* declaration);
  void use(const clang::Decl* declaration);
  void use(clang::QualType type);
  void checkConvention(const clang::FunctionDecl* callee);
  void blame(ForeignFault::Kind kind, clang::SourceLocation where, clang::QualType type);
  void spread(const clang::Decl* faulty, const ForeignFault& fault);

  void scanClass(const clang::CXXRecordDecl* record);
  void scanArguments(const clang::CXXRecordDecl* record,
                     llvm::ArrayRef<clang::TemplateArgument> arguments);
  void scanFunction(const clang::FunctionDecl* function);
  void scanStorage(const clang::DeclaratorDecl* storage);
  void scanCode(const clang::Stmt* code);
  void scanConstruction(const clang::CXXConstructExpr* construction);
  void scanStatement(const clang::Stmt* statement);

  [[nodiscard]] bool isPlain(const clang::Decl* declaration) const;

  const Unit& unit_;
  const Conventions& conventions_;
  llvm::DenseMap<const clang::Decl*, Node> nodes_;
  std::vector<const clang::Decl*> unscanned_;
  const clang::Decl* scanning_ = nullptr;
};

} // namespace arc_rewrite
