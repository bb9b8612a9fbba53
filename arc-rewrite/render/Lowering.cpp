#include "render/Lowering.h"

#include "render/Lowerer.h"

namespace arc_rewrite {

std::vector<Edit> Lowerer::run(llvm::ArrayRef<Operation> operations) {
  for (const Operation& operation : operations)
    if (!operation.removedBecause)
      std::visit([&](const auto& action) { lower(operation.range, action); }, operation.action);
  finishScopes();
  return std::move(edits_);
}

void Lowerer::wrap(TokenRange range, Text before, Text after) {
  edits_.push_back({Edit::Kind::Wrap, range, std::move(before), std::move(after)});
}

void Lowerer::replace(TokenRange range, Text text) {
  edits_.push_back({Edit::Kind::Replace, range, std::move(text)});
}

std::vector<Edit> lower(const Unit& unit, llvm::ArrayRef<Operation> operations) {
  return Lowerer(unit).run(operations);
}

} // namespace arc_rewrite
