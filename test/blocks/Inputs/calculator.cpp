// Compiles arithmetic to a tree of blocks, and runs it.
#include "portable.h"

#include <cctype>
#include <map>
#include <stdexcept>
#include <string>

using Variables = std::map<char, long>;
using Expression = long (^)(const Variables&);
using Operator = long (^)(long, long);

static const std::map<char, Operator> operators{
    {'+', ^(long a, long b) { return a + b; }},
    {'-', ^(long a, long b) { return a - b; }},
    {'*', ^(long a, long b) { return a * b; }},
    {'/', ^long(long a, long b) {
       if (b == 0)
         throw std::domain_error("division by zero");
       return a / b;
     }},
};

static Expression combine(Operator apply, Expression left, Expression right) {
  return KEEP(^(const Variables& variables) { return apply(left(variables), right(variables)); });
}

class Parser {
public:
  explicit Parser(const char* text) : next_(text) {}

  Expression sum() { return chain("+-", ^{ return chain("*/", ^{ return atom(); }); }); }

private:
  Expression chain(const std::string& symbols, Expression (^operand)()) {
    Expression left = operand();
    while (symbols.find(*next_) != std::string::npos) {
      const Operator apply = operators.at(*next_++);
      Expression right = operand();
      Expression both = combine(apply, left, right);
      DROP(left);
      DROP(right);
      left = both;
    }
    return left;
  }

  Expression atom() {
    const char first = *next_++;
    if (first == '(') {
      Expression inner = sum();
      ++next_;
      return inner;
    }
    if (std::isalpha(first))
      return KEEP(^(const Variables& variables) { return variables.at(first); });
    __block long value = first - '0';
    while (std::isdigit(*next_))
      ^(char digit) { value = value * 10 + (digit - '0'); }(*next_++);
    return KEEP(^(const Variables&) { return value; });
  }

  const char* next_;
};

int main() {
  for (const char* text : {"1+2*3", "(x+12)*(x-y)", "100/(x-2)-y*y*y", "((x))*x*x-1024/y"}) {
    Expression expression = Parser(text).sum();
    for (long x = 0; x < 4; ++x) {
      try {
        std::printf("%s at %ld: %ld\n", text, x, expression({{'x', x}, {'y', 5 - x}}));
      } catch (const std::domain_error& error) {
        std::printf("%s at %ld: %s\n", text, x, error.what());
      }
    }
    DROP(expression);
  }
  std::puts("end");
}
