// What a command does when it crashes.
#pragma once

namespace arc_rewrite {

/// From now on, a crash prints a request for a report and a stack trace.
void reportCrashes(const char* program);

} // namespace arc_rewrite
