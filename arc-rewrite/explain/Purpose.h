// Finds what a value is for, from the expressions around it.
#pragma once

#include "explain/Outline.h"
#include "model/Model.h"

#include <string>

namespace arc_rewrite {

struct Purpose {
  enum class Kind : std::uint8_t {
    Unknown,
    Stored,
    Captured,
    Passed,
    Receiver,
    Called,
    Returned,
    Followed
  };

  Kind kind = Kind::Unknown;
  /// The slot, function or field.
  std::string target = {};
  /// If a container or parameter makes a slot of its own from the value, that slot's ownership.
  std::optional<Ownership> keptAs = {};
};
Purpose purposeOf(const Model& model, const Outline& outline, const clang::Expr* value);

} // namespace arc_rewrite
