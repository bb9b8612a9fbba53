arc_stage(instrument
  SOURCES Closures.cpp Fields.cpp Holding.cpp Instrument.cpp Objects.cpp ThreadLocals.cpp
  USES render)
