#include "literals.h"
arc::String* const shortText = @"short";
arc::String* longText = @"not-so-short";
arc::String* Names::member = @"member";
Entry entries[] = {{@"one", @1, nullptr, nullptr}, {@"two", @2, nullptr, nullptr}};
static Mark before{"before"};
void (^handler)() = ^{ say("handler"); }, (^other)() = ^{ say("other"); };
static Mark after{"after"};
