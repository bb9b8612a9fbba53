// Boxed numbers and atomic properties, written as the rewriter writes them, beside what a program
// would use without ARC. Ratios.cpp pairs them by name.
#include <arc/lowered.h>

#include <benchmark/benchmark.h>

#include <atomic>
#include <memory>
#include <string>
#include <utility>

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

using Function = void(benchmark::State&);

void compare(const std::string& operation, Function* onArc, Function* onSharedPtr,
             int threads = 1) {
  for (const auto& [side, function] : {std::pair("/arc", onArc), {"/shared_ptr", onSharedPtr}}) {
    auto* run = benchmark::RegisterBenchmark((operation + side).c_str(), function);
    // In a short run the threads may never overlap, and that run would be the one reported.
    if (threads > 1)
      run->Threads(threads)->MinTime(0.3)->Repetitions(3);
  }
}

[[maybe_unused]] const bool registered = [] {
  compare("box + read", boxAndRead<Arc>, boxAndRead<Shared>);
  compare("atomic read", atomicRead<Arc>, atomicRead<Shared>);
  compare("atomic write", atomicWrite<Arc>, atomicWrite<Shared>);
  compare("atomic new + read", atomicReplaceAndRead<Arc>, atomicReplaceAndRead<Shared>);
  compare("2 threads: read", atomicRead<Arc>, atomicRead<Shared>, 2);
  compare("2 threads: write", atomicWrite<Arc>, atomicWrite<Shared>, 2);
  compare("2 threads: new + read", atomicReplaceAndRead<Arc>, atomicReplaceAndRead<Shared>, 2);
  return true;
}();

} // namespace
