// The half of mixed-builds.cpp that is built the other way.
#include "shelf.h"

void useElsewhere() { USE_SHELF; }
