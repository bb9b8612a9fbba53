// Sources. libdispatch holds a source's handlers but not its wrapper, which can therefore die.
#include "Checkers.h"
#include "Schedulable.h"

#include <arc/runtime/handoff.h>
#include <arc/runtime/scoped_pool.h>

#include <atomic>

namespace arc::gcd {
namespace {

/// The context of a native source. What comes before any call on the source happens before the
/// handlers that follow, and ThreadSanitizer is told so at this address.
class Handlers final : public Object {
public:
  using Handler = Atomic<WorkBlock>;

  explicit Handlers(NativeQueue* target) : queue(target) {}

  void set(Handler& handler, WorkBlock* block) {
    Strong<WorkBlock> kept = block;
    detail::announceRelease(this);
    handler = std::move(kept);
    // It would never be called, and might hold the source.
    if (isFinished_)
      handler = nil;
  }

  static void onEvent(void* context) noexcept {
    from(context).run([](Handlers& self) { call(self, self.event.load()); });
  }
  static void onRegistration(void* context) noexcept {
    from(context).run([](Handlers& self) { call(self, self.registration.take()); });
  }
  static void onCancel(void* context) noexcept {
    from(context).run([](Handlers& self) {
      self.isFinished_ = true;
      call(self, self.cancel.take());
      self.event = nil;
      self.registration = nil;
    });
  }
  static void onDeath(void* context) noexcept { release(&from(context)); }

  Handler event;
  Handler registration;
  Handler cancel;
  Atomic<NativeQueue> queue;

private:
  static Handlers& from(void* context) {
    detail::announceAcquire(context);
    return *static_cast<Handlers*>(context);
  }

  static void call(Handlers& self, const Strong<WorkBlock>& block) {
    detail::announceAcquire(&self);
    if (block)
      (*block)();
  }

  template <class Work> void run(Work work) {
    {
      const Strong<NativeQueue> target = queue.load();
      const Ordering ordering(target, Access::Shared);
      const detail::ScopedPool pool;
      work(*this);
    }
    detail::announceRelease(this);
  }

  std::atomic<bool> isFinished_ = false;
};

class NativeSource final : public Source, public Schedulable {
public:
  NativeSource(::dispatch_source_t source, NativeQueue* target)
      : Schedulable(source, Start::Inactive), handlers(adopt(new Handlers(target))) {
    ::dispatch_set_context(source, retain(handlers));
    ::dispatch_set_finalizer_f(source, Handlers::onDeath);
    ::dispatch_source_set_event_handler_f(source, Handlers::onEvent);
    ::dispatch_source_set_registration_handler_f(source, Handlers::onRegistration);
    ::dispatch_source_set_cancel_handler_f(source, Handlers::onCancel);
  }
  ~NativeSource() override { ::dispatch_source_cancel(toChange()); }

  static NativeSource& of(Source* source) {
    return static_cast<NativeSource&>(required(source, "source"));
  }

  ::dispatch_source_t native() const { return static_cast<::dispatch_source_t>(object()); }
  /// For a call that may cause a handler to run.
  ::dispatch_source_t toChange() const {
    detail::announceRelease(handlers);
    return native();
  }

  void setTarget(NativeQueue* target) override {
    handlers->queue = target;
    Schedulable::setTarget(target);
  }
  void* resumption() noexcept override { return handlers; }

  const Strong<Handlers> handlers;
};

::dispatch_source_type_t nativeType(SourceType type) {
  switch (type) {
  case SourceType::DataAdd:
    return DISPATCH_SOURCE_TYPE_DATA_ADD;
  case SourceType::DataOr:
    return DISPATCH_SOURCE_TYPE_DATA_OR;
  case SourceType::DataReplace:
    return DISPATCH_SOURCE_TYPE_DATA_REPLACE;
  case SourceType::Read:
    return DISPATCH_SOURCE_TYPE_READ;
  case SourceType::Write:
    return DISPATCH_SOURCE_TYPE_WRITE;
  case SourceType::Signal:
    return DISPATCH_SOURCE_TYPE_SIGNAL;
  case SourceType::Timer:
    return DISPATCH_SOURCE_TYPE_TIMER;
  }
  detail::stop("dispatch_source_create() was given an unknown type of source");
}

void setHandler(Source* source, Handlers::Handler Handlers::* which, WorkBlock* block) {
  Handlers& handlers = *NativeSource::of(source).handlers;
  handlers.set(handlers.*which, block);
}

} // namespace

Source* api::dispatch_source_create(dispatch_source_type_t type, std::uintptr_t handle,
                                    std::uintptr_t mask, dispatch_queue_t queue) {
  NativeQueue* target = NativeQueue::ofOptional(queue);
  auto* native = ::dispatch_source_create(nativeType(type), handle, mask, nativeOrNull(target));
  return native ? autoreleaseReturnValue(new NativeSource(native, target)) : nullptr;
}

void api::dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler) {
  setHandler(source, &Handlers::event, handler);
}

void api::dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler) {
  setHandler(source, &Handlers::cancel, handler);
}

void api::dispatch_source_set_registration_handler(dispatch_source_t source,
                                                   dispatch_block_t handler) {
  setHandler(source, &Handlers::registration, handler);
}

void api::dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start,
                                    std::uint64_t interval, std::uint64_t leeway) {
  ::dispatch_source_set_timer(NativeSource::of(source).toChange(), start, interval, leeway);
}

void api::dispatch_source_merge_data(dispatch_source_t source, std::uintptr_t value) {
  ::dispatch_source_merge_data(NativeSource::of(source).toChange(), value);
}

void api::dispatch_source_cancel(dispatch_source_t source) {
  ::dispatch_source_cancel(NativeSource::of(source).toChange());
}

std::intptr_t api::dispatch_source_testcancel(dispatch_source_t source) {
  return ::dispatch_source_testcancel(NativeSource::of(source).native());
}

std::uintptr_t api::dispatch_source_get_data(dispatch_source_t source) {
  return ::dispatch_source_get_data(NativeSource::of(source).native());
}

std::uintptr_t api::dispatch_source_get_handle(dispatch_source_t source) {
  return ::dispatch_source_get_handle(NativeSource::of(source).native());
}

std::uintptr_t api::dispatch_source_get_mask(dispatch_source_t source) {
  return ::dispatch_source_get_mask(NativeSource::of(source).native());
}

} // namespace arc::gcd
