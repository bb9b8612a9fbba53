// No count may change where the GIL is known to be released.
//
// RUN: not %arc-rewrite %s -- %python-flags 2>%t
// RUN: FileCheck %s --implicit-check-not=error: <%t
#include <arc/python.h>

#include <vector>

static long plainWork(PyObject* bytes) { return PyBytes_GET_SIZE(bytes); }

static void countingWork(PyObject* object) { PyObject* copy = object; }

PyObject* released(PyObject* object, std::vector<PyObject*>& objects) {
  PyObject* local = object;
  Py_BEGIN_ALLOW_THREADS
  plainWork(local);
  __unsafe_unretained PyObject* first = objects.empty() ? object : objects[0];
  if (plainWork(first) < 0) {
    Py_BLOCK_THREADS
    return local;
  }
  // CHECK-DAG: :[[#@LINE+1]]:3: error: this would change a count without the lock
  local = nullptr;
  // CHECK-DAG: :[[#@LINE+1]]:3: error: this would change a count without the lock
  objects.clear();
  // CHECK-DAG: :[[#@LINE+1]]:3: error: this would change a count without the lock
  countingWork(object);
  // CHECK-DAG: :[[#@LINE+1]]:3: error: this would change a count without the lock
  PyDict_Next(object, nullptr, &local, nullptr);
  // CHECK-DAG: :[[#@LINE+1]]:3: error: this would change a count without the lock
  PyModule_AddObject(object, "", object);
  // CHECK-DAG: :[[#@LINE+1]]:3: error: this would change a count without the lock
  ^{ plainWork(object); }();
  Py_END_ALLOW_THREADS
  return local;
}

void releasedTooEarly(PyObject* function) {
  const PyGILState_STATE state = PyGILState_Ensure();
  // CHECK-DAG: :[[#@LINE+1]]:13: error: 'result' would be released without the lock
  PyObject* result = PyObject_CallNoArgs(function);
  PyGILState_Release(state);
}

void scoped(PyObject* function, bool early) {
  const PyGILState_STATE state = PyGILState_Ensure();
  if (early)
    return PyGILState_Release(state);
  { PyObject* result = PyObject_CallNoArgs(function); }
  PyGILState_Release(state);
}

struct Unlocked {
  PyThreadState* state = PyEval_SaveThread();
  Unlocked() {}
  ~Unlocked() { PyEval_RestoreThread(state); }
};

void guarded(PyObject* function) {
  PyObject* before = function;
  scoped(function, false);
  {
    const Unlocked unlocked;
    scoped(function, false);
    // CHECK-DAG: :[[#@LINE+1]]:5: error: this would change a count without the lock
    before = function;
  }
  before = nullptr;
}

void caught(PyObject* object) {
  try {
    const Unlocked unlocked;
    plainWork(object);
  } catch (int) {
    countingWork(object);
  }
  const Unlocked unlocked;
  try {
    plainWork(object);
  } catch (int) {
    // CHECK-DAG: :[[#@LINE+1]]:5: error: this would change a count without the lock
    countingWork(object);
  }
}

int main() {
  Py_Initialize();
  // CHECK-DAG: :[[#@LINE+1]]:13: error: 'module' would be released without the lock
  PyObject* module = PyImport_ImportModule("sys");
  return Py_FinalizeEx();
}
