// The analyses that the passes share.
#pragma once

#include "optimise/Holders.h"
#include "optimise/Loans.h"
#include "optimise/References.h"

#include <memory>

namespace arc_rewrite {

class Facts {
public:
  explicit Facts(Plan& plan) : index(plan), effects(index), holders(index), references(index) {}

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
  Holders holders;
  References references;

private:
  llvm::DenseMap<const clang::Decl*, std::unique_ptr<Loans>> loans_;
};

} // namespace arc_rewrite
