// The analyses that the passes share.
#pragma once

#include "optimise/Holders.h"
#include "optimise/Loans.h"

#include <memory>

namespace arc_rewrite {

class Facts {
public:
  explicit Facts(Plan& plan)
      : index(plan), effects(index), references(index), holders(index, references) {}

  Loans& loansOf(const clang::Decl* function) {
    std::unique_ptr<Loans>& loans = loans_[function];
    if (!loans)
      loans = std::make_unique<Loans>(effects, function);
    return *loans;
  }
  /// For the code around a flow.
  QuietCheck& checkAt(const Flow& flow) { return loansOf(flow.function).check(); }

  PlanIndex index;
  Effects effects;
  References references;
  Holders holders;

private:
  llvm::DenseMap<const clang::Decl*, std::unique_ptr<Loans>> loans_;
};

} // namespace arc_rewrite
