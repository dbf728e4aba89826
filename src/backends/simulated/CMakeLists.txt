sindarin_layer(simulated SOURCES simulated_clock.cpp simulated_input.cpp USES desktop)
