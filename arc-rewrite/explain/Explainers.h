// The parts of explaining.
#pragma once

#include "explain/Drafts.h"

namespace arc_rewrite {

// ---- Each of these is in the file of its name.

/// What the plan's operations say by themselves, through the functions below.
void explainActions(Drafts& drafts);
/// Assignments, and the copies that the plan leaves to owning types.
void explainExpressions(Drafts& drafts);
/// How variables end.
void explainVariables(Drafts& drafts);
/// What closures do with their captures.
void explainClosures(Drafts& drafts);
/// What fields, containers and other objects with slots do by themselves.
void explainOwners(Drafts& drafts);

// ---- Expressions.cpp

void explainAction(Drafts& drafts, const Operation& operation, const Transfer& transfer);
void explainAction(Drafts& drafts, const Operation& operation, const KeepTemporary&);
void explainAction(Drafts& drafts, const Operation& operation, const InitialiseLate& late);

// ---- Calls.cpp

void explainAction(Drafts& drafts, const Operation& operation, const HoldObject& hold);
void explainAction(Drafts& drafts, const Operation& operation, const SlotOrValue&);
void explainAction(Drafts& drafts, const Operation& operation, const PassSlot&);
void explainAction(Drafts& drafts, const Operation& operation, ImpliedThis receiver);
void explainAction(Drafts& drafts, const Operation& operation, const SkipIfNil& skip);
void explainAction(Drafts& drafts, const Operation& operation, const OutParameter&);
void explainAction(Drafts& drafts, const Operation& operation, const AdaptCallable&);
void explainAction(Drafts& drafts, const Operation& operation, LendElements);
void explainAction(Drafts& drafts, const Operation& operation, const Pledge&);
void explainAction(Drafts& drafts, const Operation& operation, const EndSlot& end);

// ---- Scopes.cpp

void explainAction(Drafts& drafts, const Operation& operation, const Pool&);
void explainAction(Drafts& drafts, const Operation& operation, const HoldFromHere& hold);
void explainAction(Drafts& drafts, const Operation& operation, const LoopVariable& variable);
void explainAction(Drafts& drafts, const Operation& operation, const Prologue& prologue);
void explainAction(Drafts& drafts, const Operation& operation, const ForgetResult&);
void explainAction(Drafts& drafts, const Operation& operation, const ReleaseOnFailure&);

} // namespace arc_rewrite
