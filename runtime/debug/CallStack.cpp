// Takes call stacks through the unwinder that exceptions use.
#include "CallStack.h"

#include "Symboliser.h"

#include <unwind.h>

#include <cstring>
#include <numeric>

namespace arc::detail {
namespace {

Lasting<Table<const CallStack*>> keptStacks;

} // namespace

CallStack CallStack::here() noexcept {
  CallStack taken;
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* data) {
        auto& stack = *static_cast<CallStack*>(data);
        // A return address may already belong to the next line.
        if (const std::uintptr_t next = _Unwind_GetIP(frame); next > 1)
          stack.calls_[stack.size_++] = next - 1;
        return stack.size_ < capacity ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &taken);
  return taken;
}

Key CallStack::key() const noexcept {
  return std::accumulate(calls_, calls_ + size_, Key{1},
                         [](Key earlier, std::uintptr_t call) { return combine(earlier, call); });
}

const CallStack* CallStack::kept() const noexcept {
  const CallStack*& copy = (*keptStacks)[key()];
  return copy ? copy : copy = keepForever(*this);
}

Text CallStack::describe(std::size_t callers) const noexcept {
  Text text;
  const char* previous = "";
  for (std::size_t index = 0, lines = 0; index < size_ && lines <= callers; ++index)
    if (const char* line = userLineAt(calls_[index]); line && std::strcmp(line, previous) != 0)
      text << (lines++ > 0 ? ", from " : "") << (previous = line);
  if (text.size() == 0)
    text << "an unknown line";
  return text;
}

} // namespace arc::detail
