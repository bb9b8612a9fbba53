// arc::ConvertIfManaged leaves alone a class whose conversion it cannot find, and so does the
// counting around it.
#pragma once

#include "parse/Unit.h"
#include "verify/Objections.h"

namespace arc_rewrite {

/// Finds the conversions to a managed pointer that happen only after that counting.
std::vector<Objection> findMissedConversions(const Unit& output, UserLines& lines);

} // namespace arc_rewrite
