// Which functions are quiet.
//
// Code is quiet if no object dies in it and no slot that is really counted loses its reference. It
// also has no lock, atomic operation, weak read, throw or unseen call, since each of those could
// let that happen. So whatever is alive when quiet code begins is still held, by the same slots,
// when it ends.
#pragma once

#include "optimise/PlanIndex.h"

#include <llvm/ADT/SetVector.h>

#include <deque>

namespace arc_rewrite {

struct Summary {
  bool isQuiet = true;
  /// It is quiet, and its result is one that was already held, so dropping that is quiet too.
  bool returnsHeld = true;
};

/// Recursive functions are taken to be quiet until something in them is found not to be.
class Effects {
public:
  explicit Effects(const PlanIndex& index) : index_(index) {}

  [[nodiscard]] const PlanIndex& index() const { return index_; }

  Summary of(const clang::FunctionDecl* function);

private:
  struct Entry {
    Summary summary;
    llvm::SmallSetVector<const clang::FunctionDecl*, 2> callers;
    bool isWaiting = false;
  };

  void schedule(const clang::FunctionDecl* function);
  void settle();
  Summary summarise(const clang::FunctionDecl* function);

  const PlanIndex& index_;
  llvm::DenseMap<const clang::FunctionDecl*, Entry> entries_;
  std::deque<const clang::FunctionDecl*> waiting_;
  /// The function that is being summarised, whose answer may rest on answers that change.
  const clang::FunctionDecl* current_ = nullptr;
};

} // namespace arc_rewrite
