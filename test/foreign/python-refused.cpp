// RUN: not %arc-rewrite %s -- %python-flags -fdiagnostics-parseable-fixits 2>%t
// RUN: FileCheck %s --implicit-check-not=error: <%t
#include <arc/python.h>

#include <atomic>
#include <functional>

PyObject* byHand(PyObject* list, PyObject* item) {
  // CHECK: :[[#@LINE+2]]:3: error: 'Py_INCREF' counts by hand
  // CHECK: fix-it:{{.*}}:{[[#@LINE+1]]:3-[[#@LINE+1]]:19}:""
  Py_INCREF(item);
  if (list)
    // CHECK: :[[#@LINE+2]]:5: error: 'Py_DECREF' counts by hand
    // CHECK: fix-it:{{.*}}:{[[#@LINE+1]]:5-[[#@LINE+1]]:21}:"{}"
    Py_DECREF(list);
  // CHECK: :[[#@LINE+2]]:3: error: 'Py_CLEAR' counts by hand
  // CHECK: fix-it:{{.*}}:"list = nullptr"
  Py_CLEAR(list);
  // CHECK: :[[#@LINE+2]]:3: error: 'Py_XSETREF' counts by hand
  // CHECK: fix-it:{{.*}}:"list = PyTuple_Pack(1, item)"
  Py_XSETREF(list, PyTuple_Pack(1, item));
  // CHECK: :[[#@LINE+2]]:10: error: 'Py_NewRef' counts by hand
  // CHECK: fix-it:{{.*}}:"item"
  return Py_NewRef(item);
}

void unknown(PyObject* object, const char* format, int (*converter)(PyObject*, void*)) {
  // CHECK: :[[#@LINE+1]]:3: error: {{.*}} add ARC_CONVENTIONS(PyObject, "owned: PyContext_New");
  PyContext_New();
  // CHECK: :[[#@LINE+1]]:19: error: {{.*}}"borrows: PyContext_Enter"
  PyContext_Enter(object);
  // CHECK: :[[#@LINE+1]]:19: error: {{.*}}"out(1): _PyTuple_Resize"
  _PyTuple_Resize(&object, 1);
  // CHECK: :[[#@LINE+1]]:25: error: the format does not show
  Py_BuildValue(format, object);
  // CHECK: :[[#@LINE+1]]:45: error: {{.*}}"out(2): unknown::converter"
  PyArg_ParseTuple(object, "O&", converter, &object);
  __unsafe_unretained PyObject* plain;
  // CHECK: :[[#@LINE+1]]:15: error: the call writes an owned pointer here
  PyErr_Fetch(&plain, nullptr, nullptr);
  // CHECK: :[[#@LINE+1]]:52: error: 'PyList_GetItem' has the convention 'borrowed'
  std::function<PyObject*(PyObject*, long)> item = PyList_GetItem;
}

// CHECK: :[[#@LINE+2]]:44: error: a pointer to a slot that is '__autoreleasing' cannot refer
void firstOf(PyObject** items);
void array(PyObject* (&some)[2]) { firstOf(some); }

struct Native : arc::Object {
  // CHECK: :[[#@LINE+1]]:10: error: the ARC_COUNTED of 'PyObject' has no 'WeakReference'
  __weak PyObject* weak;
  // CHECK: :[[#@LINE+1]]:23: error: a property of another library's type
  @property PyObject* atomic;
  @property (nonatomic) PyObject* plain;
  // CHECK: :[[#@LINE+1]]:26: error: an atomic cannot count
  std::atomic<PyObject*> shared;
  // CHECK: :[[#@LINE+1]]:25: error: {{.*}} are counted in different ways
  arc::id id() { return (arc::id)plain; }
};

// CHECK: :[[#@LINE+1]]:8: error: {{.*}} add: ARC_COUNTED_AS(Undeclared, PyObject);
struct Undeclared {
  PyObject_HEAD
};

struct Leaky {
  PyObject_HEAD
  // CHECK: :[[#@LINE+1]]:13: error: the library frees this struct with no destructor
  PyObject* field;
};
ARC_COUNTED_AS(Leaky, PyObject);

void dealloc(PyObject* object) {
  // CHECK: :[[#@LINE+1]]:10: error: 'self' would be released after its object has been freed
  Leaky* self = (Leaky*)object;
  __unsafe_unretained PyTypeObject* type = Py_TYPE(self);
  type->tp_free(object);
  // CHECK: :[[#@LINE+3]]:3: error: 'Py_DECREF' counts by hand
  // CHECK-NOT: fix-it
  // CHECK: note: if the freed object had this reference
  Py_DECREF(type);
}

// CHECK: :[[#@LINE+1]]:42: error: this leaves the struct's slots uninitialised
Leaky* make(PyTypeObject* type) { return PyObject_New(Leaky, type); }

struct Late {
  int first;
  PyObject_HEAD
};
// CHECK: :[[#@LINE+1]]:1: error: 'Late' does not start with a 'PyObject'
ARC_COUNTED_AS(Late, PyObject);

ARC_RETURNS_NOT_RETAINED PyObject* borrowed(PyObject*, PyObject* argument) { return argument; }
// CHECK: :[[#@LINE+1]]:35: error: this has the convention 'borrowed', but will be called as 'owned'
PyMethodDef method = {"borrowed", borrowed, METH_O, nullptr};

int tracer(PyObject*, PyFrameObject*, int, PyObject*);
// CHECK: :[[#@LINE+1]]:22: error: {{.*}} add ARC_CONVENTIONS(PyObject, "borrows: Py_tracefunc");
Py_tracefunc trace = tracer;
