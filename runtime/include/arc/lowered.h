// What the rewriter's output uses.
#pragma once

#include <arc/runtime.h>
