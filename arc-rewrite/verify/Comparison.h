// Finds where the output chose differently from the source.
#pragma once

#include "verify/Choices.h"
#include "verify/Objections.h"

namespace arc_rewrite {

std::vector<Objection> compareChoices(const Choices& source, const Choices& output);

} // namespace arc_rewrite
