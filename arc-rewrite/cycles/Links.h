// The ways in which an object of one class can hold an object of another, across a whole project.
#pragma once

#include "cycles/Classes.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringRef.h>

#include <optional>

namespace arc_rewrite {

/// Classes are numbered in the order of their keys.
class Links {
public:
  struct Link {
    unsigned from = 0;
    unsigned to = 0;
    const Classes::Field* field = nullptr;
    /// What shows that it holds this class, if its type does not.
    const Classes::Deposit* deposit = nullptr;
    /// The classes whose objects store themselves in it.
    llvm::DenseSet<unsigned> givenSelfBy = {};
  };

  explicit Links(const Classes& classes);

  [[nodiscard]] unsigned classCount() const { return static_cast<unsigned>(names_.size()); }
  [[nodiscard]] const std::string& nameOf(unsigned index) const { return names_[index]; }
  [[nodiscard]] llvm::ArrayRef<unsigned> basesOf(unsigned index) const { return bases_[index]; }
  /// Every class is a kind of itself.
  [[nodiscard]] bool isKindOf(unsigned derived, unsigned base) const;
  [[nodiscard]] llvm::ArrayRef<Link> all() const { return links_; }

private:
  void addLinks(const Classes& classes, unsigned from, const Classes::Field& field);
  [[nodiscard]] std::optional<unsigned> indexOf(const std::string& key) const;

  std::map<std::string, unsigned> indices_;
  std::vector<std::string> names_;
  std::vector<std::vector<unsigned>> bases_;
  std::vector<Link> links_;
};

} // namespace arc_rewrite
