// A tree-walking interpreter in which every number is an object.
#include "../harness.h"

#include <arc/arc.h>

#include <vector>

struct Value : arc::Object {
  explicit Value(long number) : number(number) {}
  long number;
};

struct Frame : arc::Object {
  std::vector<Value*> variables;
};

struct Expression : arc::Object {
  virtual Value* evaluate(Frame* frame) = 0;
};

struct Constant : Expression {
  explicit Constant(long number) : value(new Value(number)) {}
  Value* evaluate(Frame*) override { return value; }
  Value* value;
};

struct Variable : Expression {
  explicit Variable(int index) : index(index) {}
  Value* evaluate(Frame* frame) override { return frame->variables[index]; }
  int index;
};

struct Binary : Expression {
  Binary(bool adds, Expression* left, Expression* right) : adds(adds), left(left), right(right) {}
  Value* evaluate(Frame* frame) override {
    Value* a = left->evaluate(frame);
    Value* b = right->evaluate(frame);
    return new Value((adds ? a->number + b->number : a->number * b->number) & 0xFFFF);
  }
  bool adds;
  Expression* left;
  Expression* right;
};

static Expression* generate(bench::Random& random, int depth) {
  if (depth == 0 && random.below(3) == 0)
    return new Constant(random.below(100));
  if (depth == 0)
    return new Variable(random.below(8));
  Expression* left = generate(random, depth - 1);
  Expression* right = generate(random, depth - 1);
  return new Binary(depth % 3 != 0, left, right);
}

static bench::Checksum play(int depth) {
  bench::Random random;
  Expression* program = generate(random, depth);
  Frame* frame = new Frame;
  for (int i = 0; i < 8; ++i)
    frame->variables.push_back(new Value(i));
  for (int step = 0; step < 40; ++step)
    frame->variables[step % 8] = program->evaluate(frame);
  return frame->variables[7]->number;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
