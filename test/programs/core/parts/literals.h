#pragma once
#include "probe.h"
@class Left,
       Right;
struct Entry { arc::String* name; arc::Number* value; Left* left; Right* right; };
class Names { public: static arc::String* member; };
extern arc::String* const shortText;
extern arc::String* longText;
extern Entry entries[2];
extern void (^handler)(), (^other)();
