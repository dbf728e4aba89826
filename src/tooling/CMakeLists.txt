sindarin_layer(tooling USES runtime drivers LIBRARIES nlohmann_json::nlohmann_json)
