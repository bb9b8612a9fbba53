#pragma once
#include <vector>
#include "probe.h"
using Pointer = Probe*;
template <class T> T pass(T value, int);
template <class T> T* last(const std::vector<T*>& list, T** out);
template <class T> struct Cell { T swap(T next); static T spare; T value{}; };
template <class T> struct Whole { T get(); T value{}; };
extern template Probe* Cell<Probe*>::spare;
extern template struct Whole<Probe*>;
extern template Probe* pass<Probe*>(Probe*, int);
