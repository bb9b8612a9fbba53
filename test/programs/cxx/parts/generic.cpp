#include "generic.h"
template <class T> T pass(T value, int) { return value; }
template <class T> T* last(const std::vector<T*>& list, T** out) { return *out = list.back(); }
template <class T> T Cell<T>::swap(T next) { T old = value; value = next; return old; }
template <class T> T Cell<T>::spare{};
template <class T> T Whole<T>::get() { return value; }
template Probe* pass<Probe*>(Probe*, int);
template const Probe* pass(const Probe* value, int);
template arc::id pass(arc::id, int);
template int pass(int, int);
template Probe* last(const std::vector<Probe*>&, Probe**);
template Pointer Cell<Pointer>::swap(Pointer);
template Probe* Cell<Probe*>::spare;
template struct Whole<Probe*>;
