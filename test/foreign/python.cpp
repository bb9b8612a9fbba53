// New, borrowed and stolen references, out-parameters, macros and callbacks leave every count as it
// was, on each path.
//
// DEFINE: %{build} = %warnings -Wno-missing-field-initializers -shared -fPIC %python-flags %s
// DEFINE: %{check} = env PYTHONPATH=%t.d %python %S/Inputs/leaks.py api | FileCheck %s
// RUN: mkdir -p %t.d && %arc-cxx -std=c++17 %{build} -o %t.d/api.so && %{check}
// RUN: env ARC_CXX=clang++-22 %arc-cxx -std=c++20 --arc-no-opt %{build} -o %t.d/api.so && %{check}
// CHECK: 16 cases leak nothing
#include <arc/python.h>

#include <algorithm>
#include <thread>
#include <vector>

/// It is released after the interpreter has gone.
static PyObject* kept;

PyObject* constants(PyObject*, PyObject* flag) {
  if (PyObject_IsTrue(flag))
    Py_RETURN_TRUE;
  Py_RETURN_NONE;
}

static PyObject* stolen(PyObject*, PyObject* list) {
  PyObject* swapped = PyList_New(2);
  PyObject* second = PyList_GetItem(list, 1);
  if (!second)
    return nullptr;
  PyList_SET_ITEM(swapped, 0, second);
  PyList_SetItem(swapped, 1, PyList_GET_ITEM(list, 0));
  kept = PyTuple_New(1);
  PyTuple_SetItem(kept, 0, PyUnicode_FromString("kept"));
  return Py_BuildValue("(ONO)", swapped, PyFloat_FromDouble(3000), PyTuple_GET_ITEM(kept, 0));
}

static PyObject* added(PyObject*, PyObject* module) {
  return PyModule_AddObject(module, "value", PyFloat_FromDouble(1.5)) < 0 ? nullptr : module;
}

static PyObject* joined(PyObject*, PyObject* dictionary) {
  PyObject *text = PyUnicode_FromString(""), *key, *value;
  for (Py_ssize_t position = 0; text && PyDict_Next(dictionary, &position, &key, &value);)
    PyUnicode_AppendAndDel(&text, PyUnicode_Concat(key, value));
  return text;
}

static void multiply(PyObject** product, PyObject* factor) {
  *product = PyNumber_Multiply(*product, factor);
}

static int squared(PyObject* number, PyObject** square) {
  *square = number;
  multiply(square, number);
  return *square != nullptr;
}

static PyObject* converted(PyObject*, PyObject* arguments) {
  PyObject *path, *square;
  if (!PyArg_ParseTuple(arguments, "O&O&", PyUnicode_FSConverter, &path, squared, &square))
    return nullptr;
  return PyTuple_Pack(2, path, square);
}

static PyObject* caught(PyObject*, PyObject* function) {
  PyObject_CallNoArgs(function);
  PyObject *type, *value, *traceback;
  PyErr_Fetch(&type, &value, &traceback);
  PyErr_NormalizeException(&type, &value, &traceback);
  if (PyErr_GivenExceptionMatches(type, PyExc_Exception))
    return PyType_GetName(Py_TYPE(value));
  PyErr_Restore(type, value, traceback);
  return nullptr;
}

static PyObject* applied(PyObject*, PyObject* const* arguments, Py_ssize_t count) {
  return PyObject_Vectorcall(arguments[0], arguments + 1, count - 1, nullptr);
}

/// Its text must serve a class of the runtime too.
template <class T> T* same(T* object) {
  T* copy = object;
  return copy;
}

static PyObject* textOf(PyObject* object) {
  return same(@"text") ? same(PyObject_Str(object)) : nullptr;
}

static PyObject* sortedTexts(PyObject*, PyObject* list) {
  __unsafe_unretained PyObject** items = PySequence_Fast_ITEMS(list);
  std::vector<PyObject*> texts(items, items + PyList_GET_SIZE(list));
  std::transform(texts.begin(), texts.end(), texts.begin(), textOf);
  std::sort(texts.begin(), texts.end(), [](auto* a, auto* b) { return PyUnicode_Compare(a, b) < 0; });
  PyObject* result = PyList_New(0);
  for (PyObject* text : texts)
    PyList_Append(result, text);
  return result;
}

struct Gil {
  PyGILState_STATE state;
  Gil() : state(PyGILState_Ensure()) {}
  ~Gil() { PyGILState_Release(state); }
};

static PyObject* onThread(PyObject*, PyObject* function) {
  PyObject* result;
  Py_BEGIN_ALLOW_THREADS
  std::thread([&] {
    const Gil gil;
    result = PyObject_CallNoArgs(function);
  }).join();
  Py_END_ALLOW_THREADS
  return result;
}

struct Box {
  PyObject_HEAD
  PyObject* value;
};
ARC_COUNTED_AS(Box, PyObject);

static void clearBox(PyObject* object) {
  Box* self = (Box*)object;
  self->value = nullptr;
}

static void deallocBox(Box* self) {
  clearBox((PyObject*)self);
  Py_TYPE(self)->tp_free(self);
}

static PyGetSetDef boxFields[] = {
    {"value", [](PyObject* self, void*) { return ((Box*)self)->value; }}, {}};
static PyTypeObject boxType = {PyVarObject_HEAD_INIT(nullptr, 0) "api.Box", sizeof(Box)};

static PyMethodDef functions[] = {
    {"constants", constants, METH_O},
    {"stolen", stolen, METH_O},
    {"added", added, METH_O},
    {"joined", joined, METH_O},
    {"converted", converted, METH_VARARGS},
    {"caught", caught, METH_O},
    {"applied", (PyCFunction)(void (*)())applied, METH_FASTCALL},
    {"sorted_texts", sortedTexts, METH_O},
    {"on_thread", onThread, METH_O},
    {},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "api", nullptr, -1, functions};

PyMODINIT_FUNC PyInit_api() {
  boxType.tp_dealloc = (destructor)deallocBox;
  boxType.tp_getset = boxFields;
  boxType.tp_new = [](PyTypeObject* type, PyObject* arguments, PyObject*) {
    Box* self = (Box*)type->tp_alloc(type, 0);
    self->value = PyTuple_GetItem(arguments, 0);
    return (PyObject*)self;
  };
  PyObject* module = PyModule_Create(&definition);
  return PyModule_AddType(module, &boxType) < 0 ? nullptr : module;
}
