// The whole runtime. Plain C++ that counts by hand includes this header and links libarc.
#pragma once

#include <arc/runtime/casts.h>
#include <arc/runtime/common_type.h>
#include <arc/runtime/compare.h>
#include <arc/runtime/constructing.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/debug.h>
#include <arc/runtime/handoff.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>
#include <arc/runtime/pool.h>
#include <arc/runtime/property.h>
#include <arc/runtime/std_atomic.h>
#include <arc/runtime/strong.h>
#include <arc/runtime/values.h>
#include <arc/runtime/weak.h>
