// Manages `PyObject*` and its subtypes, in place of <Python.h>. Like <arc/arc.h>, this opts a file
// in.
#pragma once

#ifndef PY_SSIZE_T_CLEAN
#define PY_SSIZE_T_CLEAN
#endif
// Python asks to come before any standard header.
#include <Python.h>

// Everything else follows it.
#include <arc/counted.h>

ARC_COUNTED(PyObject) {
  static constexpr bool returnsOwned = true;

  // An object whose `tp_dealloc` is running has no references, and must not die a second time.
  static void retain(PyObject* object) noexcept {
    if (ARC_DETAIL_LIKELY(Py_REFCNT(object) != 0))
      Py_INCREF(object);
  }

  static void release(PyObject* object) noexcept {
    if (ARC_DETAIL_LIKELY(Py_REFCNT(object) > 1))
      Py_DECREF(object);
    else
      releaseLast(object);
  }

  // A static variable may outlive the interpreter, which alone could destroy its object.
  __attribute__((noinline, visibility("hidden"))) static void
  releaseLast(PyObject* object) noexcept {
    if (Py_REFCNT(object) == 1 && (Py_IsInitialized() || PyGILState_GetThisThreadState()))
      Py_DECREF(object);
  }
};

ARC_COUNTED_AS(PyVarObject, PyObject);
ARC_COUNTED_AS(PyTypeObject, PyObject);
ARC_COUNTED_AS(PyLongObject, PyObject);
ARC_COUNTED_AS(PyModuleDef, PyObject);
ARC_COUNTED_AS(PyCodeObject, PyObject);
ARC_COUNTED_AS(PyFrameObject, PyObject);
#ifndef Py_LIMITED_API
ARC_COUNTED_AS(PyASCIIObject, PyObject);
ARC_COUNTED_AS(PyByteArrayObject, PyObject);
ARC_COUNTED_AS(PyBytesObject, PyObject);
ARC_COUNTED_AS(PyCFunctionObject, PyObject);
ARC_COUNTED_AS(PyCompactUnicodeObject, PyObject);
ARC_COUNTED_AS(PyComplexObject, PyObject);
ARC_COUNTED_AS(PyDictObject, PyObject);
ARC_COUNTED_AS(PyFloatObject, PyObject);
ARC_COUNTED_AS(PyFunctionObject, PyObject);
ARC_COUNTED_AS(PyListObject, PyObject);
ARC_COUNTED_AS(PyMemoryViewObject, PyObject);
ARC_COUNTED_AS(PyMethodObject, PyObject);
ARC_COUNTED_AS(PySetObject, PyObject);
ARC_COUNTED_AS(PySliceObject, PyObject);
ARC_COUNTED_AS(PyTupleObject, PyObject);
ARC_COUNTED_AS(PyUnicodeObject, PyObject);
#endif

#include <arc/python/conventions.h>

namespace arc::python {

/// A whole `tp_dealloc` for the struct T, whose fields it destroys.
template <class T> void dealloc(PyObject* self) noexcept {
  PyTypeObject* type = Py_TYPE(self);
  if (PyType_IS_GC(type))
    PyObject_GC_UnTrack(self);
  reinterpret_cast<T*>(self)->~T();
  // Each object of a heap type has a reference to it. A subclass leaves that to a base that is one.
  PyTypeObject* own = type;
  while (own && PyType_GetSlot(own, Py_tp_dealloc) != reinterpret_cast<void*>(dealloc<T>))
    own = static_cast<PyTypeObject*>(PyType_GetSlot(own, Py_tp_base));
  const bool holdsType = PyType_HasFeature(own ? own : type, Py_TPFLAGS_HEAPTYPE);
  reinterpret_cast<freefunc>(PyType_GetSlot(type, Py_tp_free))(self);
  if (holdsType)
    Py_DECREF(type);
}

} // namespace arc::python
