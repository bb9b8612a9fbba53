// The twin of examples/python/records.cpp, counted by hand.
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <cstdint>

static int addToGroup(PyObject* groups, PyObject* name, PyObject* item) {
  if (PyObject* group = PyDict_GetItemWithError(groups, name))
    return PyList_Append(group, item);
  PyObject* group = PyErr_Occurred() ? nullptr : PyList_New(0);
  if (!group)
    return -1;
  const int status = PyDict_SetItem(groups, name, group) < 0 ? -1 : PyList_Append(group, item);
  Py_DECREF(group);
  return status;
}

static PyObject* groupBy(PyObject*, PyObject* arguments) {
  PyObject* items;
  PyObject* key;
  if (!PyArg_ParseTuple(arguments, "OO", &items, &key))
    return nullptr;
  PyObject* iterator = PyObject_GetIter(items);
  if (!iterator)
    return nullptr;
  PyObject* groups = PyDict_New();
  while (PyObject* item = groups ? PyIter_Next(iterator) : nullptr) {
    PyObject* name = PyObject_CallOneArg(key, item);
    const int status = name ? addToGroup(groups, name, item) : -1;
    Py_XDECREF(name);
    Py_DECREF(item);
    if (status < 0)
      break;
  }
  Py_DECREF(iterator);
  if (PyErr_Occurred())
    Py_CLEAR(groups);
  return groups;
}

static PyObject* runningTotals(PyObject*, PyObject* items) {
  PyObject* iterator = PyObject_GetIter(items);
  if (!iterator)
    return nullptr;
  PyObject* totals = PyList_New(0);
  PyObject* sum = PyLong_FromLong(0);
  while (PyObject* item = totals && sum ? PyIter_Next(iterator) : nullptr) {
    Py_SETREF(sum, PyNumber_Add(sum, item));
    PyObject* pair = sum ? PyTuple_Pack(2, item, sum) : nullptr;
    const int status = pair ? PyList_Append(totals, pair) : -1;
    Py_XDECREF(pair);
    Py_DECREF(item);
    if (status < 0)
      break;
  }
  Py_XDECREF(sum);
  Py_DECREF(iterator);
  if (PyErr_Occurred())
    Py_CLEAR(totals);
  return totals;
}

/// checksum(data): the FNV-1a hash of a bytes object. Other threads run meanwhile.
static PyObject* checksum(PyObject*, PyObject* data) {
  char* bytes;
  Py_ssize_t size;
  if (PyBytes_AsStringAndSize(data, &bytes, &size) < 0)
    return nullptr;
  std::uint32_t hash = 2166136261;
  Py_BEGIN_ALLOW_THREADS
  for (Py_ssize_t index = 0; index < size; ++index)
    hash = (hash ^ static_cast<unsigned char>(bytes[index])) * 16777619;
  Py_END_ALLOW_THREADS
  return PyLong_FromUnsignedLong(hash);
}

/// Memo(function): calls a function of one argument, and remembers its results.
struct Memo {
  PyObject_HEAD
  PyObject* function;
  PyObject* results;
};

static PyObject* newMemo(PyTypeObject* type, PyObject* arguments, PyObject*) {
  PyObject* function;
  if (!PyArg_ParseTuple(arguments, "O", &function))
    return nullptr;
  if (!PyCallable_Check(function))
    return PyErr_Format(PyExc_TypeError, "%R is not callable", function);
  Memo* self = (Memo*)type->tp_alloc(type, 0);
  if (!self)
    return nullptr;
  self->function = Py_NewRef(function);
  self->results = PyDict_New();
  if (!self->results)
    Py_CLEAR(self);
  return (PyObject*)self;
}

static PyObject* lookUp(Memo* self, PyObject* argument) {
  PyObject* result = PyDict_GetItemWithError(self->results, argument);
  if (result || PyErr_Occurred())
    return Py_XNewRef(result);
  result = PyObject_CallOneArg(self->function, argument);
  if (result && PyDict_SetItem(self->results, argument, result) < 0)
    Py_CLEAR(result);
  return result;
}

static void deallocMemo(Memo* self) {
  PyTypeObject* type = Py_TYPE(self);
  PyObject_GC_UnTrack(self);
  Py_XDECREF(self->results);
  Py_XDECREF(self->function);
  type->tp_free(self);
  Py_DECREF(type);
}

static int traverseMemo(Memo* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  Py_VISIT(self->function);
  Py_VISIT(self->results);
  return 0;
}

static PyType_Slot memoSlots[] = {
    {Py_tp_new, (void*)newMemo},
    {Py_mp_subscript, (void*)lookUp},
    {Py_tp_traverse, (void*)traverseMemo},
    {Py_tp_dealloc, (void*)deallocMemo},
    {},
};
static PyType_Spec memoSpec = {"records.Memo", sizeof(Memo), 0,
                               Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_BASETYPE,
                               memoSlots};

static PyMethodDef functions[] = {
    {"group_by", groupBy, METH_VARARGS, nullptr},
    {"running_totals", runningTotals, METH_O, nullptr},
    {"checksum", checksum, METH_O, nullptr},
    {},
};
static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "records", nullptr, -1, functions, nullptr, nullptr, nullptr, nullptr};

PyMODINIT_FUNC PyInit_records() {
  PyObject* module = PyModule_Create(&definition);
  PyObject* memo = module ? PyType_FromSpec(&memoSpec) : nullptr;
  if (!memo || PyModule_AddObjectRef(module, "Memo", memo) < 0)
    Py_CLEAR(module);
  Py_XDECREF(memo);
  return module;
}
