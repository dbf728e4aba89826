sindarin_layer(simulated USES desktop)
