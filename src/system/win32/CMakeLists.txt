sindarin_layer(system EXCEPT "path_encoding|watchdog_main" USES os desktop LIBRARIES dwmapi imm32 wtsapi32)

# Every program needs these two, though none calls them.
add_library(sindarin_start OBJECT manifest.rc path_encoding.cpp)
set_source_files_properties(manifest.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/sindarin.manifest)
target_link_libraries(sindarin_system INTERFACE $<TARGET_OBJECTS:sindarin_start>)
target_link_options(sindarin_system INTERFACE LINKER:--wrap=mbrtowc)
add_dependencies(sindarin_system sindarin_start)

add_executable(sdr-watchdog watchdog_main.cpp)
target_link_libraries(sdr-watchdog PRIVATE sindarin_system)
set_target_properties(sdr-watchdog PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SINDARIN_PROGRAM_FOLDER})
install(TARGETS sdr-watchdog)
