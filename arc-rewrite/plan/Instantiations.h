// Which of the dependent types in templates are managed pointers in some instantiation. Only those
// are rewritten, so that a template which never meets a managed type is left as it is.
#pragma once

#include "model/Model.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace arc_rewrite {

class Instantiations {
public:
  /// What a name stands for in one instantiation or another.
  struct Meanings {
    void add(const Meanings& other);

    /// A weak or unretained slot.
    bool isQualified = false;
    bool isUnretained = false;
    /// A strong pointer that stays plain in the output.
    bool isStrongAlias = false;
  };

  explicit Instantiations(const Model& model);

  /// For a type in a template as written.
  [[nodiscard]] bool isEverManaged(const WrittenType& written) const;

  [[nodiscard]] Meanings meaningsOf(const WrittenType& written) const;

  /// Whether this template parameter is deduced from a function pointer's signature, and so can be
  /// a plain pointer where a template argument is otherwise an owning type.
  [[nodiscard]] bool mayBePlain(const WrittenType& written) const;

  /// Whether this is a `T*` in a class or alias template that is only ever given managed classes.
  /// It is then an owning type outright, so that T may be incomplete and can still be deduced.
  [[nodiscard]] bool isAlwaysManaged(const WrittenType& written) const;

private:
  /// A type within one template, wherever it is written: the declarations of a function must agree,
  /// and only one of them is instantiated. The flag says that it is a pointer to the type.
  using Key = std::tuple<const clang::Decl*, const clang::Type*, unsigned>;
  class ArgumentFinder;

  static Key keyOf(const WrittenType& written);

  llvm::DenseSet<Key> managed_;
  llvm::DenseSet<Key> unmanaged_;
  llvm::DenseSet<Key> plain_;
  llvm::DenseMap<Key, Meanings> meanings_;
  /// Deduced types have no identity but their place.
  llvm::DenseSet<TokenIndex> managedAt_;
  /// Templates that are given a managed type somewhere.
  llvm::DenseSet<const clang::Decl*> usedWithManaged_;
};

/// The template parameter that the written type is or points to, if it is deduced there.
const clang::TemplateTypeParmType* deducedParameter(const WrittenType& written);

} // namespace arc_rewrite
