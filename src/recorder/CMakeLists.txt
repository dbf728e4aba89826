sindarin_layer(recorder USES base LIBRARIES Threads::Threads)
