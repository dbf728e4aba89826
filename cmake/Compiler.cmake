set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# A typical source is a thousand times shorter than the system headers that it reads, so each target is compiled as one
# file. Precompiled headers save little on top of that.
option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(SINDARIN_PROGRAM_FOLDER "${PROJECT_BINARY_DIR}/bin" CACHE PATH "Where the built programs go")

add_compile_options(-Wall -Wextra -Wconversion -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    -Wno-missing-field-initializers)
# GCC 12 takes std::string's own concatenation for an overlapping copy (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
add_compile_options($<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>)
# With up to 1 GiB before it collects its garbage, GCC is quicker and makes the same code.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT SINDARIN_ONLY_LINT)
  add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

if(SINDARIN_SANITIZE)
  set(CMAKE_CXX_FLAGS_DEBUG "-Og -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# One library, of the SOURCES or else of every source in this folder and below it, but for those that match EXCEPT.
function(sindarin_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "EXCEPT" "SOURCES;USES;LIBRARIES")
  if(NOT layer_SOURCES)
    file(GLOB_RECURSE layer_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  endif()
  if(layer_EXCEPT)
    list(FILTER layer_SOURCES EXCLUDE REGEX ${layer_EXCEPT})
  endif()
  add_library(sindarin_${name} STATIC ${layer_SOURCES})
  list(TRANSFORM layer_USES PREPEND sindarin_)
  target_include_directories(sindarin_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(sindarin_${name} PUBLIC ${layer_USES} PRIVATE ${layer_LIBRARIES})
endfunction()
