// Has not opted in.
#pragma once
#if defined(__has_feature)
#define HAS_FEATURES 1
#else
#define HAS_FEATURES 0
#endif
#define MODERN_COMPILER HAS_FEATURES
