// Who owns what in the commonly used parts of Python's C API. Some names are what a macro of the
// documented name expands to.
#pragma once

#include <arc/counted.h>

// clang-format off

// Counting, and the GIL.
ARC_CONVENTIONS(PyObject,
  "counts: Py_INCREF Py_DECREF Py_XINCREF Py_XDECREF Py_IncRef Py_DecRef _Py_IncRef _Py_DecRef"
  " Py_SET_REFCNT",
  "counts owned: Py_NewRef Py_XNewRef _Py_NewRef _Py_XNewRef",
  "clears: Py_CLEAR",
  "assigns: Py_SETREF Py_XSETREF",
  "unlocks: PyEval_SaveThread PyEval_ReleaseThread PyGILState_Release Py_Finalize Py_FinalizeEx",
  "locks: PyEval_RestoreThread PyEval_AcquireThread PyGILState_Ensure Py_Initialize Py_InitializeEx"
  " Py_InitializeFromConfig");

// Functions that only borrow their arguments, and return no object.
ARC_CONVENTIONS(PyObject,
  "borrows: Py*_Check Py*_CheckExact Py*_Size Py*_Length Py*_GET_SIZE Py*_Contains Py_SIZE"
  " Py_IS_TYPE Py_Is Py_Is{None,True,False} Py_SET_SIZE Py_Repr{Enter,Leave}"
  " PyObject_{IsTrue,Not,Hash,HashNotImplemented,IsInstance,IsSubclass,TypeCheck,RichCompareBool}"
  " PyObject_{SetAttr,SetAttrString,HasAttr,HasAttrString,GenericSetAttr,GenericSetDict}"
  " PyObject_{SetItem,DelItem,DelItemString,LengthHint,Print,AsFileDescriptor}"
  " PyObject_{CheckBuffer,GetBuffer,GC_IsTracked,GC_IsFinalized,IS_GC} PyBuffer_FillInfo"
  " PyType_{Ready,IsSubtype,HasFeature,GetFlags,GetSlot,GetModuleState,Modified}"
  " PyLong_As* PyFloat_{AsDouble,AS_DOUBLE} PyComplex_{RealAsDouble,ImagAsDouble,AsCComplex}"
  " PyNumber_AsSsize_t PyBytes_{AsString,AS_STRING,AsStringAndSize}"
  " PyByteArray_{AsString,AS_STRING,Resize}"
  " PyUnicode_{AsUTF8,AsUTF8AndSize,AsWideChar,AsWideCharString,AsUCS4,AsUCS4Copy,GetLength}"
  " PyUnicode_{GET_LENGTH,READY,DATA,READ_CHAR,ReadChar,MAX_CHAR_VALUE,IS_*,IsIdentifier}"
  " PyUnicode_{Compare,CompareWithASCIIString,Count,Find,FindChar,Tailmatch}"
  " PyList_{Append,Insert,SetSlice,Sort,Reverse}"
  " PyDict_{SetItem,SetItemString,DelItem,DelItemString,Clear,Merge,MergeFromSeq2,Update}"
  " PySet_{Discard,Clear} PySlice_{Unpack,GetIndices,GetIndicesEx}"
  " PySequence_{SetItem,DelItem,SetSlice,DelSlice,Count,Index} PyMapping_{SetItemString,HasKey*}"
  " PyModule_{AddObjectRef,AddIntConstant,AddStringConstant,AddType,AddFunctions,SetDocString}"
  " PyModule_{GetState,GetName,ExecDef} PyState_{AddModule,RemoveModule}"
  " PyErr_{SetString,SetObject,SetNone,ExceptionMatches,GivenExceptionMatches,WriteUnraisable}"
  " PyErr_{WarnEx,WarnFormat,ResourceWarning,SetHandledException} PyException_SetTraceback"
  " PyCapsule_{Get*,Set*,IsValid} PySys_SetObject PyFile_Write{Object,String}"
  " PyFrame_GetLineNumber PyVectorcall_Function",
  "borrows(1): PyObject_GC_Track PyObject_GC_UnTrack",
  "unheld(1): Py_REFCNT PyObject_ClearWeakRefs PyObject_CallFinalizerFromDealloc PySet_Add"
  " PyUnicode_{WriteChar,Fill,CopyCharacters}",
  "frees(1): PyObject_Free PyObject_GC_Del");

// New references.
ARC_CONVENTIONS(PyObject,
  "owned: Py{Long,Float,Bool,Complex,Bytes,ByteArray,Unicode,MemoryView}_From*"
  " Py{List,Tuple,Dict,DictProxy,Set,FrozenSet,Slice,Capsule,Method,Cell,SeqIter,CallIter}_New"
  " Py{Unicode,StructSequence,CFunction,CMethod,InstanceMethod,ClassMethod,StaticMethod}_New"
  " PyCFunction_NewEx PyStructSequence_NewType"
  " PyObject_{GetAttr,GetAttrString,GenericGetAttr,GenericGetDict,GetItem,GetIter,GetAIter}"
  " PyObject_{Repr,Str,ASCII,Bytes,Format,Type,Dir,RichCompare,SelfIter}"
  " PyObject_{Call,CallObject,CallNoArgs,CallOneArg,CallMethodNoArgs,CallMethodOneArg}"
  " PyObject_{CallFunctionObjArgs,CallMethodObjArgs,Vectorcall,VectorcallDict,VectorcallMethod}"
  " PyVectorcall_Call PyIter_Next Py_GenericAlias"
  " PyType_{GenericNew,GenericAlloc,FromSpec,FromSpecWithBases,FromModuleAndSpec,GetName}"
  " PyType_GetQualName"
  " PyNumber_{Add,Subtract,Multiply,MatrixMultiply,FloorDivide,TrueDivide,Remainder,Divmod,Power}"
  " PyNumber_{Negative,Positive,Absolute,Invert,Lshift,Rshift,And,Or,Xor,InPlace*}"
  " PyNumber_{Long,Float,Index,ToBase}"
  " PySequence_{GetItem,GetSlice,Concat,Repeat,InPlace*,List,Tuple,Fast}"
  " PyMapping_{GetItemString,Keys,Values,Items} PyDict_{Copy,Keys,Values,Items}"
  " PyList_{GetSlice,AsTuple} PyTuple_{GetSlice,Pack} PySet_Pop PyByteArray_Concat PyCell_Get"
  " PyUnicode_{Decode*,EncodeFSDefault,EncodeLocale,AsEncodedString,InternFromString}"
  " PyUnicode_As{UTF8,UTF16,UTF32,ASCII,Latin1}String"
  " PyUnicode_{Concat,Join,Split,RSplit,Splitlines,Partition,RPartition,Replace,Substring}"
  " PyUnicode_{Format,RichCompare,Translate}"
  " PyModule_{Create2,New,NewObject,FromDefAndSpec2,GetNameObject,GetFilenameObject}"
  " PyImport_{Import,ImportModule,ImportModuleLevel*,ReloadModule,GetModule,ExecCodeModule*}"
  " PyErr_{NewException,NewExceptionWithDoc,GetHandledException}"
  " PyException_Get{Traceback,Context,Cause} PyWeakref_New{Ref,Proxy} PyOS_FSPath PyFile_GetLine"
  " PyRun_{String,File}{,Ex}{,Flags} Py_CompileString* PyEval_EvalCode PyFrame_Get{Back,Code}"
  " PyThreadState_GetFrame",
  "owned uninitialised: _PyObject_{New,NewVar,GC_New,GC_NewVar}",
  "owned format(1): Py_BuildValue _Py_BuildValue_SizeT",
  "owned format(2): PyObject_CallFunction _PyObject_CallFunction_SizeT",
  "owned format(3): PyObject_CallMethod _PyObject_CallMethod_SizeT");

// Borrowed references, and functions that always return nil.
ARC_CONVENTIONS(PyObject,
  "borrowed: Py_TYPE Py{List,Tuple,StructSequence}_GetItem"
  " PyDict_{GetItem,GetItemString,GetItemWithError,SetDefault} PyModule_{GetDict,GetDef}"
  " PyModuleDef_Init PyState_FindModule PyType_{GetModule,GetModuleByDef}"
  " PyImport_{AddModule,AddModuleObject,GetModuleDict} PySys_GetObject"
  " PyEval_Get{Builtins,Globals,Locals,Frame} PyWeakref_{GetObject,GET_OBJECT}"
  " PyMethod_{Function,Self} PyFunction_Get{Code,Globals,Module,Defaults,Closure}"
  " PyCFunction_GetSelf PyThreadState_GetDict"
  " PyErr_{Occurred,Format,FormatV,NoMemory,SetFromErrno*,SetImportError}");

// Stolen references, and out-parameters. A tuple can be filled only while it has one reference.
ARC_CONVENTIONS(PyObject,
  "consumes(3): PyList_SetItem PyList_SET_ITEM PyStructSequence_SetItem",
  "unheld(1) consumes(3): PyTuple_SetItem PyTuple_SET_ITEM",
  "consumes(2): PyException_SetContext PyException_SetCause",
  "consumes(1, 2, 3): PyErr_Restore PyErr_SetExcInfo",
  "consumes_if_zero(3): PyModule_AddObject",
  "out(1, 2, 3): PyErr_Fetch PyErr_GetExcInfo",
  "out(2): PyUnicode_FSConverter PyUnicode_FSDecoder",
  "out(3): PyIter_Send PyContextVar_Get",
  "inout(1, 2, 3): PyErr_NormalizeException",
  "inout(1): PyUnicode_Append PyUnicode_InternInPlace PyBytes_Concat",
  "inout(1) consumes(2): PyUnicode_AppendAndDel PyBytes_ConcatAndDel",
  "borrowed_out(3, 4): PyDict_Next",
  "borrowed_out(...): PyArg_{Parse,ParseTuple,ParseTupleAndKeywords,UnpackTuple}"
  " _PyArg_{Parse,ParseTuple,ParseTupleAndKeywords}_SizeT");

// The functions that an extension gives to Python.
ARC_CONVENTIONS(PyObject,
  "owned: PyCFunction PyCFunctionWithKeywords _PyCFunctionFast _PyCFunctionFastWithKeywords"
  " PyCMethod {unary,binary,ternary,ssizearg,getattr,getattro,repr,richcmp,getiter,iternext}func"
  " {descrget,new,alloc,vectorcall}func getter PyType_Slot::pfunc PyModuleDef_Slot::value"
  " PyImport_AppendInittab::initfunc _inittab::initfunc",
  "borrows: {len,setattr,setattro,hash,descrset}func inquiry destructor setter"
  " {ssizeobjarg,objobj,objobjarg,init,visit,traverse,getbuffer,releasebuffer}proc"
  " PyCapsule_Destructor",
  "frees(1): freefunc");

// clang-format on
