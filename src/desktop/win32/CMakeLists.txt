sindarin_layer(drivers EXCEPT watchdog_main USES desktop system LIBRARIES dwmapi imm32 wtsapi32)

add_executable(sdr-watchdog watchdog/watchdog_main.cpp)
target_link_libraries(sdr-watchdog PRIVATE sindarin_drivers)
set_target_properties(sdr-watchdog PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SINDARIN_PROGRAM_FOLDER})
install(TARGETS sdr-watchdog)
