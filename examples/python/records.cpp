// A Python extension module. Nothing here counts, on any path.
//
//   arc-c++ -O2 -shared -fPIC $(python3-config --includes) records.cpp -o records.so
//   python3 -c 'import records; print(records.group_by(["a", "bc", "d"], len))'
#include <arc/python.h>

#include <cstdint>

/// group_by(items, key): a dict from each key to the list of its items.
static PyObject* groupBy(PyObject*, PyObject* arguments) {
  PyObject* items;
  PyObject* key;
  if (!PyArg_ParseTuple(arguments, "OO", &items, &key))
    return nullptr;
  PyObject* iterator = PyObject_GetIter(items);
  PyObject* groups = PyDict_New();
  if (!iterator || !groups)
    return nullptr;
  while (PyObject* item = PyIter_Next(iterator)) {
    PyObject* name = PyObject_CallOneArg(key, item);
    if (!name)
      return nullptr;
    PyObject* group = PyDict_GetItemWithError(groups, name);
    if (!group &&
        (PyErr_Occurred() || !(group = PyList_New(0)) || PyDict_SetItem(groups, name, group) < 0))
      return nullptr;
    if (PyList_Append(group, item) < 0)
      return nullptr;
  }
  return PyErr_Occurred() ? nullptr : groups;
}

/// running_totals(items): a list of (item, the sum so far).
static PyObject* runningTotals(PyObject*, PyObject* items) {
  PyObject* iterator = PyObject_GetIter(items);
  PyObject* totals = PyList_New(0);
  PyObject* sum = PyLong_FromLong(0);
  if (!iterator || !totals || !sum)
    return nullptr;
  while (PyObject* item = PyIter_Next(iterator)) {
    sum = PyNumber_Add(sum, item);
    PyObject* pair = sum ? PyTuple_Pack(2, item, sum) : nullptr;
    if (!pair || PyList_Append(totals, pair) < 0)
      return nullptr;
  }
  return PyErr_Occurred() ? nullptr : totals;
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
ARC_COUNTED_AS(Memo, PyObject);

static PyObject* newMemo(PyTypeObject* type, PyObject* arguments, PyObject*) {
  Memo* self = (Memo*)type->tp_alloc(type, 0);
  if (!self || !PyArg_ParseTuple(arguments, "O", &self->function))
    return nullptr;
  if (!PyCallable_Check(self->function))
    return PyErr_Format(PyExc_TypeError, "%R is not callable", self->function);
  self->results = PyDict_New();
  return self->results ? (PyObject*)self : nullptr;
}

static PyObject* lookUp(Memo* self, PyObject* argument) {
  PyObject* result = PyDict_GetItemWithError(self->results, argument);
  if (result || PyErr_Occurred())
    return result;
  result = PyObject_CallOneArg(self->function, argument);
  if (!result || PyDict_SetItem(self->results, argument, result) < 0)
    return nullptr;
  return result;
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
    {Py_tp_dealloc, (void*)arc::python::dealloc<Memo>},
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
  PyObject* memo = PyType_FromSpec(&memoSpec);
  if (!module || !memo || PyModule_AddObject(module, "Memo", memo) < 0)
    return nullptr;
  return module;
}
