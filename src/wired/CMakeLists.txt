sindarin_layer(wired USES language)
