// Boxed numbers and atomic properties, written as the rewriter writes them, beside what a program
// would use without ARC. Ratios.cpp pairs them by name.
#include <arc/lowered.h>

#include <benchmark/benchmark.h>

#include <atomic>
#include <memory>

namespace {

struct Arc {
  struct Leaf : arc::Object {
    long value = 1;
  };
  using Slot = arc::Atomic<Leaf>;

  static arc::Strong<Leaf> make() { return arc::adopt(new Leaf); }
  static long read(const Slot& slot) { return arc::adopt(arc::retain(slot))->value; }

  static long long boxAndRead(long long value) {
    arc::Number* number = arc::retainAutoreleasedReturnValue(arc::mark() >> arc::box(value));
    ARC_AT_EXIT(arc::release(number));
    benchmark::DoNotOptimize(number); // The reader must not know that it is tagged.
    return arc::untag(number)->intValue();
  }
};

struct Shared {
  struct Leaf {
    long value = 1;
  };
  using Slot = std::atomic<std::shared_ptr<Leaf>>;

  static std::shared_ptr<Leaf> make() { return std::make_shared<Leaf>(); }
  static long read(const Slot& slot) { return slot.load()->value; }

  static long long boxAndRead(long long value) {
    const auto number = std::make_shared<long long>(value);
    long long* address = number.get();
    benchmark::DoNotOptimize(address);
    return *address;
  }
};

template <class Model> void boxAndRead(benchmark::State& state) {
  long long value = 0;
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(Model::boxAndRead(++value));
}

/// The threads of one run share it. They all start and finish the loop together.
template <class Model> typename Model::Slot& slotFor(const benchmark::State& state) {
  static typename Model::Slot slot;
  if (state.thread_index() == 0)
    slot = Model::make();
  return slot;
}

template <class Model> void atomicRead(benchmark::State& state) {
  const auto& slot = slotFor<Model>(state);
  for ([[maybe_unused]] auto iteration : state)
    benchmark::DoNotOptimize(Model::read(slot));
}

template <class Model> void atomicWrite(benchmark::State& state) {
  auto& slot = slotFor<Model>(state);
  const decltype(Model::make()) values[] = {Model::make(), Model::make()};
  unsigned next = 0;
  for ([[maybe_unused]] auto iteration : state)
    slot = values[++next % 2];
}

template <class Model> void atomicReplaceAndRead(benchmark::State& state) {
  auto& slot = slotFor<Model>(state);
  for ([[maybe_unused]] auto iteration : state) {
    slot = Model::make();
    benchmark::DoNotOptimize(Model::read(slot));
  }
}

} // namespace

#define ARC_COMPARE(function, name, threads)                                                       \
  BENCHMARK(function<Arc>)->Name(name "/arc")->Threads(threads);                                   \
  BENCHMARK(function<Shared>)->Name(name "/shared_ptr")->Threads(threads)

ARC_COMPARE(boxAndRead, "box + read", 1);
ARC_COMPARE(atomicRead, "atomic read", 1);
ARC_COMPARE(atomicWrite, "atomic write", 1);
ARC_COMPARE(atomicReplaceAndRead, "atomic new + read", 1);
ARC_COMPARE(atomicRead, "atomic read, 2 threads", 2);
ARC_COMPARE(atomicWrite, "atomic write, 2 threads", 2);
ARC_COMPARE(atomicReplaceAndRead, "atomic new + read, 2 thr.", 2);
