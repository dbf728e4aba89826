# What the tests in the folder above run under Wine, besides sindarin.exe.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

set(gtest /usr/src/googletest/googletest)
add_library(built_gtest STATIC ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc)
target_include_directories(built_gtest SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
set_target_properties(built_gtest PROPERTIES COMPILE_OPTIONS -w)

add_executable(contract refused_grab_test.cpp users_window.cpp win32_rig.cpp ../../desktop/contract_test.cpp
  ../../desktop/listening_contract_test.cpp ../../desktop/window_contract_test.cpp)
target_include_directories(contract PRIVATE ../..)
target_link_libraries(contract PRIVATE sindarin_drivers sindarin_runtime built_gtest)
add_custom_command(TARGET contract POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:sdr-watchdog> $<TARGET_FILE_DIR:contract>)
add_dependencies(contract sdr-watchdog)

add_executable(receiver receiver.cpp $<TARGET_OBJECTS:sindarin_start>)
target_link_libraries(receiver PRIVATE imm32 ntdll)
add_executable(captor captor.cpp)
add_executable(meddler meddler.cpp)
add_dependencies(receiver captor meddler)

add_library(crashing_tesseract SHARED crashing_tesseract.cpp)
add_dependencies(receiver crashing_tesseract)
