#pragma once
#include <arc/arc.h>
