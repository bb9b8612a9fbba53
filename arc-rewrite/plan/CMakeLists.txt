arc_stage(plan
  SOURCES Adapters.cpp AwaitedChoices.cpp BlockHeads.cpp CallDemands.cpp CallForms.cpp
          CallableTypes.cpp Callables.cpp Calls.cpp CaptureMentions.cpp Classes.cpp Closures.cpp
          ConvertedElements.cpp CountlessThis.cpp Demands.cpp EarlyStatics.cpp EarlyThis.cpp
          ExplicitInstantiations.cpp Expressions.cpp Flows.cpp ForeignCalls.cpp Functions.cpp
          HandOvers.cpp InexactUses.cpp Instantiations.cpp KeptTemporaries.cpp Keywords.cpp
          LateInitialisers.cpp LateMoves.cpp LibraryArguments.cpp Locals.cpp Locks.cpp
          MoveNeighbours.cpp MovedSlots.cpp OuterUses.cpp Plan.cpp PlanBuilder.cpp
          ReceivedParameters.cpp Reconcile.cpp Returns.cpp Scopes.cpp SharedVariables.cpp
          Shelters.cpp SkippedCalls.cpp SlotArguments.cpp SlotsOrValues.cpp Sources.cpp
          SpelledUses.cpp StoredReferences.cpp ThisEscape.cpp Transfer.cpp Transfers.cpp
          TypeForms.cpp Types.cpp UsesOfType.cpp Variables.cpp VisibleMoves.cpp WriteBacks.cpp
  USES check model)
