// arc::RunLoop and arc::Timer. Like <arc/arc.h>, this opts a file in. Code that counts by hand
// includes <arc/runtime/runloop.h>.
#pragma once

#include <arc/arc.h>
#include <arc/runtime/runloop.h>
