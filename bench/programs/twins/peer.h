// The smart pointer that a twin is built on: shared_ptr, or with -DINTRUSIVE boost::intrusive_ptr.
#pragma once

#include <utility>

#ifdef INTRUSIVE

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

template <class T> using Ptr = boost::intrusive_ptr<T>;
template <class T> using Counted = boost::intrusive_ref_counter<T, boost::thread_safe_counter>;

template <class T, class... Arguments> Ptr<T> make(Arguments&&... arguments) {
  return Ptr<T>(new T(std::forward<Arguments>(arguments)...));
}

#else

#include <memory>

template <class T> using Ptr = std::shared_ptr<T>;
template <class T> struct Counted {};

template <class T, class... Arguments> Ptr<T> make(Arguments&&... arguments) {
  return std::make_shared<T>(std::forward<Arguments>(arguments)...);
}

#endif
