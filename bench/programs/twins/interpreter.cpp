// A tree-walking interpreter in which every number is an object.
#include "../harness.h"
#include "peer.h"

#include <vector>

struct Value : Counted<Value> {
  explicit Value(long number) : number(number) {}
  long number;
};

struct Frame : Counted<Frame> {
  std::vector<Ptr<Value>> variables;
};

struct Expression : Counted<Expression> {
  virtual ~Expression() = default;
  virtual Ptr<Value> evaluate(Frame& frame) = 0;
};

struct Constant : Expression {
  explicit Constant(long number) : value(make<Value>(number)) {}
  Ptr<Value> evaluate(Frame&) override { return value; }
  Ptr<Value> value;
};

struct Variable : Expression {
  explicit Variable(int index) : index(index) {}
  Ptr<Value> evaluate(Frame& frame) override { return frame.variables[index]; }
  int index;
};

struct Binary : Expression {
  Binary(bool adds, Ptr<Expression> left, Ptr<Expression> right)
      : adds(adds), left(std::move(left)), right(std::move(right)) {}
  Ptr<Value> evaluate(Frame& frame) override {
    const Ptr<Value> a = left->evaluate(frame);
    const Ptr<Value> b = right->evaluate(frame);
    return make<Value>((adds ? a->number + b->number : a->number * b->number) & 0xFFFF);
  }
  bool adds;
  Ptr<Expression> left;
  Ptr<Expression> right;
};

static Ptr<Expression> generate(bench::Random& random, int depth) {
  if (depth == 0 && random.below(3) == 0)
    return make<Constant>(random.below(100));
  if (depth == 0)
    return make<Variable>(random.below(8));
  Ptr<Expression> left = generate(random, depth - 1);
  Ptr<Expression> right = generate(random, depth - 1);
  return make<Binary>(depth % 3 != 0, std::move(left), std::move(right));
}

static bench::Checksum play(int depth) {
  bench::Random random;
  const Ptr<Expression> program = generate(random, depth);
  const Ptr<Frame> frame = make<Frame>();
  for (int i = 0; i < 8; ++i)
    frame->variables.push_back(make<Value>(i));
  for (int step = 0; step < 40; ++step)
    frame->variables[step % 8] = program->evaluate(*frame);
  return frame->variables[7]->number;
}

int main(int argc, char** argv) { return bench::run(argc, argv, play); }
