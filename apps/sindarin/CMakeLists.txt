add_executable(sindarin
  check_command.cpp desktop_options.cpp doctor_command.cpp fmt_command.cpp help_command.cpp lsp_command.cpp setup_command.cpp
  main.cpp pick_command.cpp record_command.cpp run_command.cpp run_options.cpp state_command.cpp
  test_command.cpp trace_file.cpp giving/export_command.cpp giving/panel_command.cpp)
target_link_libraries(sindarin PRIVATE sindarin_tooling sindarin_recorder sindarin_terminal)
set_target_properties(sindarin PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SINDARIN_PROGRAM_FOLDER})
if(NOT SINDARIN_SANITIZE)
  target_link_options(sindarin PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--as-needed)
endif()
install(TARGETS sindarin)
