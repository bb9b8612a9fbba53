// What <arc/arc.h> stands for in the rewriter's output: the runtime, and the few types and helpers
// that only generated text uses.
#pragma once

#include <arc/lowered/accessors.h>
#include <arc/lowered/adapt.h>
#include <arc/lowered/adapt_generic.h>
#include <arc/lowered/adapt_lasting.h>
#include <arc/lowered/alternatives.h>
#include <arc/lowered/calls.h>
#include <arc/lowered/captures.h>
#include <arc/lowered/conversions.h>
#include <arc/lowered/coroutine.h>
#include <arc/lowered/deduction.h>
#include <arc/lowered/elements.h>
#include <arc/lowered/generic.h>
#include <arc/lowered/initialisers.h>
#include <arc/lowered/late_moves.h>
#include <arc/lowered/literals.h>
#include <arc/lowered/moves.h>
#include <arc/lowered/out_parameter.h>
#include <arc/lowered/parameters.h>
#include <arc/lowered/passed_slots.h>
#include <arc/lowered/positions.h>
#include <arc/lowered/scope.h>
#include <arc/lowered/shared.h>
#include <arc/lowered/slot_or_value.h>
#include <arc/lowered/traits.h>
#include <arc/lowered/types.h>
#include <arc/runtime.h>
#include <arc/runtime/block.h>

// GCC spares only a main file this warning, and takes none that follows a #line for one.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wsubobject-linkage"
#endif
