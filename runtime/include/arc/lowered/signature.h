// The signature of a function, or of an object whose call operator is neither overloaded nor a
// template.
#pragma once

#include <arc/runtime/managed.h>

namespace arc::detail {

template <class Result, class... Parameters> struct CallTypes {};

template <class Result, class... Parameters>
CallTypes<Result, Parameters...> signatureOf(Result (*)(Parameters...));
template <class Result, class Class, class... Parameters>
CallTypes<Result, Parameters...> signatureOf(Result (Class::*)(Parameters...));
template <class Result, class Class, class... Parameters>
CallTypes<Result, Parameters...> signatureOf(Result (Class::*)(Parameters...) const);
template <class Class>
auto signatureOf(Class*) -> decltype(detail::signatureOf(&Class::operator()));

/// Ill-formed for any other type.
template <class Callable>
using OnlySignature = decltype(detail::signatureOf(detail::somePointer<Callable>()));

} // namespace arc::detail
