# Every program needs these two, though none calls them.
add_library(sindarin_start OBJECT manifest.rc path_encoding.cpp)
set_source_files_properties(manifest.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/sindarin.manifest)
target_link_libraries(sindarin_system INTERFACE $<TARGET_OBJECTS:sindarin_start>)
target_link_options(sindarin_system INTERFACE LINKER:--wrap=mbrtowc)
add_dependencies(sindarin_system sindarin_start)
