// arc::Array and arc::MutableArray. Like <arc/arc.h>, this opts a file in. Code that counts by hand
// includes <arc/runtime/array.h>.
#pragma once

#include <arc/arc.h>
#include <arc/runtime/array.h>
