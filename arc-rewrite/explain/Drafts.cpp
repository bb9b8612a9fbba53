// Indexes the plan, and keeps each remark once.
#include "explain/Drafts.h"

namespace arc_rewrite {

Drafts::Drafts(const Plan& plan) : plan_(plan), outline_(unit()), exits_(unit()) {
  for (const Operation& operation : plan.operations)
    operations_.emplace(operation.range, &operation);
}

void Drafts::add(Draft draft) {
  if (!seen_.emplace(draft.subject, draft.kind, draft.reason).second)
    return;
  if (draft.moments.empty())
    draft.moments = {{draft.subject.first, draft.subject.last}};
  draft.sequence = static_cast<unsigned>(drafts_.size());
  drafts_.push_back(std::move(draft));
}

} // namespace arc_rewrite
