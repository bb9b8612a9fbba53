// Manages `GObject*`, in place of <glib-object.h>. Like <arc/arc.h>, this opts a file in. The
// command arc-gir writes a header like this one for GIO, GTK or any library that has a .gir file.
#pragma once

#include <arc/counted.h>

#include <glib-object.h>

ARC_COUNTED(GObject) {
  /// An object whose `finalize` is running has no references, and can get none.
  static bool isAlive(GObject* object) noexcept {
    return __atomic_load_n(&object->ref_count, __ATOMIC_RELAXED) != 0;
  }

  static void retain(GObject* object) noexcept { g_object_ref(object); }
  static void release(GObject* object) noexcept { g_object_unref(object); }

  /// A constructor gives a reference, unless its class starts unowned. Such an object need not be
  /// floating any more: a window sinks itself.
  static void sink(GObject* object) noexcept {
    if (G_IS_INITIALLY_UNOWNED(object) || g_object_is_floating(object))
      g_object_ref_sink(object);
  }

  class WeakReference {
  public:
    WeakReference() = default;
    WeakReference(const WeakReference&) = delete;
    ~WeakReference() { g_weak_ref_clear(&reference_); }

    void store(GObject* object) noexcept {
      g_weak_ref_set(&reference_, object && isAlive(object) ? object : nullptr);
    }
    GObject* loadRetained() noexcept { return static_cast<GObject*>(g_weak_ref_get(&reference_)); }

  private:
    GWeakRef reference_{};
  };
};

ARC_COUNTED_AS(GBinding, GObject);
ARC_COUNTED_AS(GTypeModule, GObject);
ARC_COUNTED_AS(GTypePlugin, GObject);

// clang-format off
ARC_CONVENTIONS(GObject,
  "counts: g_object_unref g_object_force_floating g_steal_pointer",
  "counts owned: g_object_ref g_object_ref_sink g_object_take_ref",
  "clears: g_clear_object",
  "assigns: g_set_object",

  "casts: g_type_check_instance_cast",
  "verbatim casts: G_DECLARE_FINAL_TYPE G_DECLARE_DERIVABLE_TYPE G_DECLARE_INTERFACE",
  "verbatim: G_DEFINE_AUTOPTR_CLEANUP_FUNC",

  "floating: g_object_new g_object_newv g_object_new_valist g_object_new_with_properties",
  "owned: g_value_dup_object g_weak_ref_get g_binding_dup_source g_binding_dup_target",
  "borrowed: g_value_get_object g_type_get_plugin",
  "borrowed borrows(1, 3): g_object_bind_property g_object_bind_property_full"
  " g_object_bind_property_with_closures",
  "borrows(1): g_object_set g_object_is_floating g_object_disconnect g_signal_connect_data"
  " g_signal_connect_closure g_signal_connect_closure_by_id g_signal_stop_emission"
  " g_signal_stop_emission_by_name g_signal_handler_block g_signal_handler_unblock"
  " g_signal_handler_disconnect g_signal_handler_is_connected g_signal_has_handler_pending",
  "borrows(1, 7): g_signal_handler_find g_signal_handlers_block_matched"
  " g_signal_handlers_unblock_matched g_signal_handlers_disconnect_matched",
  "borrows(1, 4): g_signal_connect_object",
  "borrows(2): g_value_set_object g_weak_ref_init g_weak_ref_set g_clear_signal_handler"
  " g_cclosure_new_object g_cclosure_new_object_swap",
  "consumes(2): g_value_take_object",
  "borrows(1) out(...): g_object_get g_signal_emit g_signal_emit_by_name",
  "borrows: g_object_{get,set}_property g_object_{getv,setv,get_valist,set_valist}"
  " g_object_{get,set,steal,dup,replace}_{data,qdata}{,_full}"
  " g_object_{notify,notify_by_pspec,freeze_notify,thaw_notify,run_dispose,watch_closure}"
  " g_object_weak_{ref,unref} g_binding_{unbind,get_flags,get_source_property,get_target_property}",

  "borrows: GCallback GBindingTransformFunc GWeakNotify GInstanceInitFunc GClassInitFunc"
  " GObjectClass::{dispose,finalize,constructed,notify,set_property,get_property}"
  " GObjectClass::dispatch_properties_changed",
  "owned: GObjectClass::constructor");
// clang-format on
