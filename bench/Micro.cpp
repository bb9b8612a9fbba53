// Each operation twice, on the runtime and on std::shared_ptr with std::make_shared. The names are
// "operation/arc" and "operation/shared_ptr", which is how Ratios.cpp pairs them.
#include <arc/runtime.h>
#include <arc/runtime/block.h>

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <string>
#include <thread>

namespace {

struct Arc {
  using Base = arc::Object;
  template <class T> using Strong = arc::Strong<T>;
  template <class T> using Weak = arc::Weak<T>;

  template <class T> static Strong<T> make() { return arc::adopt(new T); }
  template <class T> static Strong<T> lock(const Weak<T>& weak) { return weak; }

  template <class T> [[gnu::noinline]] static T* factory() {
    return arc::autoreleaseReturnValue(new T);
  }
  template <class T> static Strong<T> callFactory() {
    return arc::adopt(arc::retainAutoreleasedReturnValue(arc::mark() >> factory<T>()));
  }
};

struct Shared {
  struct Base {};
  template <class T> using Strong = std::shared_ptr<T>;
  template <class T> using Weak = std::weak_ptr<T>;

  template <class T> static Strong<T> make() { return std::make_shared<T>(); }
  template <class T> static Strong<T> lock(const Weak<T>& weak) { return weak.lock(); }

  template <class T> [[gnu::noinline]] static Strong<T> callFactory() {
    return std::make_shared<T>();
  }
};

template <class Model> struct Leaf : Model::Base {
  long value = 1;
};

template <class Model> struct Branch : Model::Base {
  typename Model::template Strong<Branch> left;
  typename Model::template Strong<Branch> right;
};

/// Makes the compiler produce the object, without forcing the smart pointer itself into memory.
template <class Pointer> void use(const Pointer& pointer) {
  auto* object = pointer.get();
  benchmark::DoNotOptimize(object);
}

/// Only the thread that made an object counts it without atomic operations.
enum class Maker : bool { ThisThread, OtherThread };

template <class Model> auto makeLeaf(Maker maker) {
  typename Model::template Strong<Leaf<Model>> leaf;
  const auto make = [&] { leaf = Model::template make<Leaf<Model>>(); };
  if (maker == Maker::ThisThread)
    make();
  else
    std::thread(make).join();
  return leaf;
}

template <class Model, Maker maker = Maker::ThisThread>
void retainRelease(benchmark::State& state) {
  const auto owner = makeLeaf<Model>(maker);
  for ([[maybe_unused]] auto iteration : state) {
    const auto copy = owner; // NOLINT(performance-unnecessary-copy-initialization)
    use(copy);
  }
}

template <class Model> void newDrop(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state)
    use(Model::template make<Leaf<Model>>());
}

template <class Model> void returnNew(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state)
    use(Model::template callFactory<Leaf<Model>>());
}

template <class Model, Maker maker = Maker::ThisThread> void weakRead(benchmark::State& state) {
  const auto owner = makeLeaf<Model>(maker);
  const typename Model::template Weak<Leaf<Model>> weak = owner;
  for ([[maybe_unused]] auto iteration : state)
    use(Model::lock(weak));
}

template <class Model> void sharedRetainRelease(benchmark::State& state) {
  retainRelease<Model, Maker::OtherThread>(state);
}

template <class Model> void sharedWeakRead(benchmark::State& state) {
  weakRead<Model, Maker::OtherThread>(state);
}

template <class Model> void weakStore(benchmark::State& state) {
  const auto owner = Model::template make<Leaf<Model>>();
  for ([[maybe_unused]] auto iteration : state) {
    typename Model::template Weak<Leaf<Model>> weak = owner;
    benchmark::DoNotOptimize(weak);
  }
}

template <class Model> void newWeakDrop(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    typename Model::template Weak<Leaf<Model>> weak = Model::template make<Leaf<Model>>();
    benchmark::DoNotOptimize(weak);
  }
}

template <class Model> typename Model::template Strong<Branch<Model>> makeTree(int depth) {
  auto root = Model::template make<Branch<Model>>();
  if (depth > 1) {
    root->left = makeTree<Model>(depth - 1);
    root->right = makeTree<Model>(depth - 1);
  }
  return root;
}

template <class Model> void smallTree(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state)
    use(makeTree<Model>(10));
}

template <class Model> void largeTree(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state)
    use(makeTree<Model>(18));
}

// The blocks are written as the optimiser writes them, and std::function holds a shared_ptr.

void storedBlock(benchmark::State& state) {
  const auto leaf = Arc::make<Leaf<Arc>>();
  for ([[maybe_unused]] auto iteration : state) {
    const auto stored = arc::adopt(arc::heapBlock([leaf] { ++leaf->value; }));
    auto* block = stored.get();
    benchmark::DoNotOptimize(block);
    (*block)();
  }
}

void storedFunction(benchmark::State& state) {
  const auto leaf = Shared::make<Leaf<Shared>>();
  for ([[maybe_unused]] auto iteration : state) {
    const std::function<void()> stored = [leaf] { ++leaf->value; };
    const auto* function = &stored;
    benchmark::DoNotOptimize(function);
    (*function)();
  }
}

template <class Closure> [[gnu::noinline]] void call(const Closure* closure) {
  benchmark::DoNotOptimize(closure);
  (*closure)();
}

/// It is counted, as it is when the callee is in another file.
void passedBlock(benchmark::State& state) {
  const auto leaf = Arc::make<Leaf<Arc>>();
  for ([[maybe_unused]] auto iteration : state)
    call(arc::stackBlock([leaf] { ++leaf->value; }).get());
}

void passedFunction(benchmark::State& state) {
  const auto leaf = Shared::make<Leaf<Shared>>();
  for ([[maybe_unused]] auto iteration : state) {
    const std::function<void()> passed = [&leaf] { ++leaf->value; };
    call(&passed);
  }
}

using Function = void(benchmark::State&);

void compare(const std::string& operation, Function* onArc, Function* onSharedPtr) {
  benchmark::RegisterBenchmark((operation + "/arc").c_str(), onArc);
  benchmark::RegisterBenchmark((operation + "/shared_ptr").c_str(), onSharedPtr);
}

[[maybe_unused]] const bool registered = [] {
  compare("retain + release", retainRelease<Arc>, retainRelease<Shared>);
  compare("retain + release, shared", sharedRetainRelease<Arc>, sharedRetainRelease<Shared>);
  compare("weak read, shared", sharedWeakRead<Arc>, sharedWeakRead<Shared>);
  compare("new + drop", newDrop<Arc>, newDrop<Shared>);
  compare("new + return + drop", returnNew<Arc>, returnNew<Shared>);
  compare("weak read", weakRead<Arc>, weakRead<Shared>);
  compare("weak store", weakStore<Arc>, weakStore<Shared>);
  compare("new + weak store + drop", newWeakDrop<Arc>, newWeakDrop<Shared>);
  compare("closure, stored", storedBlock, storedFunction);
  compare("closure, passed down", passedBlock, passedFunction);
  compare("tree of 1,023", smallTree<Arc>, smallTree<Shared>);
  compare("tree of 262,143", largeTree<Arc>, largeTree<Shared>);
  return true;
}();

} // namespace
