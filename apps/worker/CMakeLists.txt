sindarin_layer(worker USES tooling recorder LIBRARIES nlohmann_json::nlohmann_json)
target_include_directories(sindarin_worker PUBLIC ${PROJECT_SOURCE_DIR}/apps)
