// Where the project's files are. The build tree and an installed copy have the same layout.
#pragma once

#include <string>

namespace arc_rewrite {

/// The running command, with symbolic links resolved.
std::string ownExecutable();

/// The folder that holds arc/arc.h.
std::string runtimeIncludes();

std::string runtimeLibrary();

/// An optional component, so the file may not exist.
std::string dispatchLibrary();

} // namespace arc_rewrite
