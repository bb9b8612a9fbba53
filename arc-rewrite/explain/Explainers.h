// The parts of explaining. Each is in the file of its name.
#pragma once

#include "explain/Drafts.h"

namespace arc_rewrite {

/// What the plan does within expressions.
void explainExpressions(Drafts& drafts);
/// What pools, loops and parameters do when their scopes begin and end.
void explainScopes(Drafts& drafts);
/// How variables end.
void explainVariables(Drafts& drafts);
/// What closures do with their captures.
void explainClosures(Drafts& drafts);
/// What fields, containers and other objects with slots do by themselves.
void explainOwners(Drafts& drafts);

} // namespace arc_rewrite
