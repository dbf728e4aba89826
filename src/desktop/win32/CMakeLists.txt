sindarin_layer(computer USES desktop system)
