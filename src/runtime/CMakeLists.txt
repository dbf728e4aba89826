sindarin_layer(runtime
  USES language bundle desktop vision wired
  LIBRARIES sindarin_system external::sqlite nlohmann_json::nlohmann_json Threads::Threads ${CMAKE_DL_LIBS})
