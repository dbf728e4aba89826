sindarin_layer(posix SOURCES file_writer.cpp real_clock.cpp signal_stop.cpp USES desktop)
