// The reports that come when the program ends.
#pragma once

namespace arc::detail {

void scheduleExitReports() noexcept;

} // namespace arc::detail
