// What the rule for all pointers to functions asks about those that pass foreign pointers.
#pragma once

#include "model/Model.h"

namespace arc_rewrite {

/// Then its destination's convention applies, and not that of an ordinary pointer.
bool isCalledByLibrary(const Model& model, const Callback& callback);

/// Completes "it ..." if an ordinary pointer could not call the function, and is otherwise empty.
std::string unusualConventionOf(const Unit& unit, const clang::FunctionDecl* function);

} // namespace arc_rewrite
