// A string literal works wherever an expression does, and equal ones are one object.
#include "probe.h"
extern arc::String* greeting;
static const size_t early = @"used-before-main"->length();
arc::String* greeting = @"hello-from-a-global";
struct Named { arc::String* name = @"a-default-member"; };
static size_t measure(arc::String* text = @"a-default-argument") { return text->length(); }
static arc::String* label() { return @"one-of-a-kind"; }
int main() {
  decltype(@"unevaluated") empty = @"";
  std::printf("%zu %zu %zu ", early, measure(), empty->length());
  say(greeting->str().c_str());
  say(Named().name->str().c_str());
  std::printf("%zu %zu ", @"a\0b"->length(), @"embedded\0zero"->str().size());
  say(@R"(raw"text\n)"->str().c_str());
  std::printf("%zu ", @u8"née"->length());
  std::printf("%d %d ", label() == ARC_STRING("one-" "of-a-kind"), @"short" == arc::String::from("short"));
  std::printf("%d", arc::debug::retainCount(greeting) == arc::debug::uncounted);
}
// prints: 16 18 0 hello-from-a-global a-default-member 3 13 raw"text\n 4 1 1 1
