sindarin_layer(runtime
  SOURCES commands.cpp hands.cpp reference.cpp run.cpp timeline.cpp trace.cpp
  USES language desktop)
