sindarin_layer(syntax USES base)
