sindarin_layer(bundle USES system LIBRARIES external::minizip nlohmann_json::nlohmann_json)
