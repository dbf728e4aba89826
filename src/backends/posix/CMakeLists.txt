sindarin_layer(posix
  SOURCES file_writer.cpp helper_process.cpp keeper.cpp keeper_process.cpp process_tree.cpp program.cpp real_clock.cpp
          signal_stop.cpp
  USES desktop)
