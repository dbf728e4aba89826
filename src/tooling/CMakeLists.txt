sindarin_layer(tooling USES runtime simulated drivers)
