#pragma once
#include "probe.h"
@class Handle;
Handle* openHandle();
