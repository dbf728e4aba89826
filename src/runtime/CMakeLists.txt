sindarin_layer(runtime
  SOURCES commands.cpp hands.cpp host_builtins.cpp memory.cpp reference.cpp run.cpp scheduler.cpp timeline.cpp trace.cpp
  USES language desktop store
  LIBRARIES nlohmann_json::nlohmann_json)
