sindarin_layer(posix
  SOURCES file_writer.cpp files.cpp helper_process.cpp keeper.cpp keeper_process.cpp process_tree.cpp program.cpp
          real_clock.cpp real_system.cpp signal_stop.cpp
  USES desktop)
