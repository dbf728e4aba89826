sindarin_layer(espacios USES base LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)
