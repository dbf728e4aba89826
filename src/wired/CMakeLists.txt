sindarin_layer(wired USES syntax)
