sindarin_layer(store SOURCES state_file.cpp USES base LIBRARIES external::sqlite Threads::Threads ${CMAKE_DL_LIBS})
