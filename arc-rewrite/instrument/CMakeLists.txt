arc_stage(instrument
  SOURCES Closures.cpp Endings.cpp Fields.cpp Holding.cpp Instrument.cpp Objects.cpp Uses.cpp
  USES render)
