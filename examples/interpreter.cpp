// An interpreter for a small functional language. Syntax trees, environments, closures and lists
// are all managed objects, and each dies as soon as the running program can no longer reach it.
#include <arc/arc.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace {

/// The base of every class here, so that the program can tell what is alive.
struct Counted : arc::Object {
  static inline int alive = 0;
  Counted() { ++alive; }
  ~Counted() override { --alive; }
};

struct Cell;
struct Function;

/// The empty list is a nil cell.
using Value = std::variant<long, Cell*, Function*>;
using Values = std::vector<Value>;

struct Function : Counted {
  virtual Value call(const Values& arguments) = 0;
};

struct Cell : Counted {
  Cell(Value head, Cell* tail) : head(std::move(head)), tail(tail) {}
  Value head;
  Cell* tail;
};

template <class T> T expect(const Value& value) {
  if (const T* held = std::get_if<T>(&value))
    return *held;
  throw std::runtime_error("wrong type of value");
}

struct Printer {
  std::string operator()(long number) const { return std::to_string(number); }
  std::string operator()(Function*) const { return "<function>"; }
  std::string operator()(Cell* list) const {
    std::string text;
    for (; list; list = list->tail)
      text += std::visit(*this, list->head) + (list->tail ? " " : "");
    return "[" + text + "]";
  }
};

class Environment : public Counted {
public:
  explicit Environment(Environment* outer = nullptr) : outer_(outer) {}

  void define(const std::string& name, Value value) { values_[name] = std::move(value); }

  Value lookUp(const std::string& name) const {
    for (const Environment* scope = this; scope; scope = scope->outer_)
      if (const auto found = scope->values_.find(name); found != scope->values_.end())
        return found->second;
    throw std::runtime_error("unknown name " + name);
  }

private:
  Environment* outer_;
  std::map<std::string, Value> values_;
};

struct Expression : Counted {
  virtual Value evaluate(Environment* scope) const = 0;
};

struct Literal : Expression {
  explicit Literal(long number) : number(number) {}
  Value evaluate(Environment*) const override { return number; }
  long number;
};

struct Name : Expression {
  explicit Name(std::string text) : text(std::move(text)) {}
  Value evaluate(Environment* scope) const override { return scope->lookUp(text); }
  std::string text;
};

struct Conditional : Expression {
  Value evaluate(Environment* scope) const override {
    return (expect<long>(test->evaluate(scope)) ? yes : no)->evaluate(scope);
  }
  Expression *test, *yes, *no;
};

struct Let : Expression {
  Value evaluate(Environment* scope) const override {
    auto* inner = new Environment(scope);
    inner->define(name, value->evaluate(scope));
    return body->evaluate(inner);
  }
  std::string name;
  Expression *value, *body;
};

struct Call : Expression {
  Value evaluate(Environment* scope) const override {
    Values values;
    std::transform(arguments.begin(), arguments.end(), std::back_inserter(values),
                   [scope](Expression* argument) { return argument->evaluate(scope); });
    return expect<Function*>(callee->evaluate(scope))->call(values);
  }
  Expression* callee;
  std::vector<Expression*> arguments;
};

struct Lambda : Expression {
  Value evaluate(Environment* scope) const override;
  std::vector<std::string> parameters;
  Expression* body;
};

class Closure : public Function {
public:
  Closure(const Lambda* code, Environment* scope) : code_(code), scope_(scope) {}

  Value call(const Values& arguments) override {
    auto* frame = new Environment(scope_);
    // Naming the closure in each frame, and not in the scope that it holds, avoids a cycle.
    frame->define("self", this);
    for (std::size_t i = 0; i < code_->parameters.size(); ++i)
      frame->define(code_->parameters[i], arguments.at(i));
    return code_->body->evaluate(frame);
  }

private:
  const Lambda* code_;
  Environment* scope_;
};

Value Lambda::evaluate(Environment* scope) const { return new Closure(this, scope); }

struct Builtin : Function {
  explicit Builtin(std::function<Value(const Values&)> code) : code(std::move(code)) {}
  Value call(const Values& arguments) override { return code(arguments); }
  std::function<Value(const Values&)> code;
};

/// Reads numbers, names, (if a b c), (let name value body), (fn (names) body) and calls.
class Parser {
public:
  explicit Parser(const std::string& source) : input_(source) {}

  Expression* expression() {
    if (accept('('))
      return form();
    const std::string text = word();
    if (std::isdigit(static_cast<unsigned char>(text.front())))
      return new Literal(std::stol(text));
    return new Name(text);
  }

private:
  Expression* form() {
    static const std::map<std::string, Expression* (Parser::*)()> keywords = {
        {"if", &Parser::conditional}, {"let", &Parser::let}, {"fn", &Parser::lambda}};
    Expression* first = expression();
    auto* name = dynamic_cast<Name*>(first);
    if (!name || !keywords.count(name->text))
      return call(first);
    Expression* result = (this->*keywords.at(name->text))();
    require(')');
    return result;
  }

  Expression* conditional() {
    auto* node = new Conditional;
    for (auto part : {&Conditional::test, &Conditional::yes, &Conditional::no})
      node->*part = expression();
    return node;
  }

  Expression* let() {
    auto* node = new Let;
    node->name = word();
    node->value = expression();
    node->body = expression();
    return node;
  }

  Expression* lambda() {
    auto* node = new Lambda;
    for (require('('); !accept(')');)
      node->parameters.push_back(word());
    node->body = expression();
    return node;
  }

  Call* call(Expression* callee) {
    auto* node = new Call;
    node->callee = callee;
    while (!accept(')'))
      node->arguments.push_back(expression());
    return node;
  }

  bool accept(char mark) { return (input_ >> std::ws).peek() == mark && input_.ignore(); }

  void require(char mark) {
    if (!accept(mark))
      throw std::runtime_error(std::string("expected ") + mark);
  }

  std::string word() {
    std::string text;
    for (input_ >> std::ws; std::isgraph(input_.peek()) && input_.peek() != ')';)
      text += static_cast<char>(input_.get());
    if (text.empty())
      throw std::runtime_error("expected a name or a number");
    return text;
  }

  std::istringstream input_;
};

template <class Operator> Function* arithmetic(Operator apply) {
  return new Builtin([apply](const Values& values) -> Value {
    return static_cast<long>(apply(expect<long>(values.at(0)), expect<long>(values.at(1))));
  });
}

Cell* firstCell(const Values& values) {
  Cell* cell = expect<Cell*>(values.at(0));
  return cell ? cell : throw std::runtime_error("the list is empty");
}

Environment* makeGlobals() {
  const std::pair<const char*, Function*> builtins[] = {
      {"+", arithmetic(std::plus<>())},
      {"-", arithmetic(std::minus<>())},
      {"*", arithmetic(std::multiplies<>())},
      {"<", arithmetic(std::less<>())},
      {"head", new Builtin([](const Values& values) { return firstCell(values)->head; })},
      {"tail", new Builtin([](const Values& values) { return firstCell(values)->tail; })},
      {"empty", new Builtin([](const Values& values) -> long {
         return expect<Cell*>(values.at(0)) == nullptr;
       })},
      {"cons", new Builtin([](const Values& values) {
         return new Cell(values.at(0), expect<Cell*>(values.at(1)));
       })},
  };
  auto* globals = new Environment;
  for (const auto& [name, function] : builtins)
    globals->define(name, function);
  globals->define("nil", static_cast<Cell*>(nullptr));
  return globals;
}

const char* const programs[] = {
    "(+ 1 (* 2 3))",
    "((fn (n) (if (< n 2) n (+ (self (- n 1)) (self (- n 2))))) 15)",
    "(let adder (fn (a) (fn (b) (+ a b))) (let inc (adder 1) (inc (inc 40))))",
    "(let range (fn (a b) (if (< a b) (cons a (self (+ a 1) b)) nil))"
    "  (let map (fn (f l) (if (empty l) nil (cons (f (head l)) (self f (tail l)))))"
    "    (map (fn (x) (* x x)) (range 1 7))))",
    "(cons (cons 1 nil) (cons + nil))",
    "((fn (l) (self (tail l))) (cons 1 (cons 2 nil)))",
    "(let f (fn (x) (+ x y)) (f 1))",
    "(let f (fn (x) (+ x 1)",
};

void runAll() {
  Environment* globals = makeGlobals();
  for (const char* source : programs) {
    try {
      const Value result = Parser(source).expression()->evaluate(globals);
      std::cout << std::visit(Printer(), result) << '\n';
    } catch (const std::exception& error) {
      std::cout << "error: " << error.what() << '\n';
    }
  }
}

} // namespace

int main() {
  runAll();
  std::cout << "objects alive: " << Counted::alive << '\n';
  return Counted::alive != 0;
}
