sindarin_layer(tooling USES runtime drivers)
