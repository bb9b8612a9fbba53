arc_stage(render
  SOURCES Builtins.cpp Decorations.cpp Glue.cpp HeaderNames.cpp Inlining.cpp LowerClosures.cpp
          LowerExpressions.cpp LowerScopes.cpp LowerShared.cpp LowerTransfers.cpp LowerTypes.cpp
          Lowering.cpp MacroArguments.cpp MacroExpansion.cpp MacroUses.cpp Nesting.cpp
          Placer.cpp Renderer.cpp RuntimeNames.cpp SourceText.cpp Splice.cpp Stringified.cpp
  USES plan)
