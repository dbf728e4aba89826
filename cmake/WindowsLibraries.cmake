# The libraries for Windows, built from the sources that scripts/windows_sources.sh has fetched. All is linked
# statically, so that the program needs nothing but Windows.
enable_language(C RC)
set(CMAKE_C_FLAGS_RELEASE ${CMAKE_CXX_FLAGS_RELEASE})
find_package(Threads REQUIRED)
set(sources ${PROJECT_BINARY_DIR}/sources)
if(NOT EXISTS ${sources}/fetched)
  message(FATAL_ERROR "The libraries' sources are missing: run ./dev windows")
endif()

add_compile_definitions(WIN32_LEAN_AND_MEAN NOMINMAX UNICODE _WIN32_WINNT=0x0A00)
# The limit on nesting counts on as large a stack as Linux gives.
add_link_options(-static -s LINKER:--stack,8388608)

function(sindarin_build_library name headers)
  add_library(built_${name} STATIC ${ARGN})
  add_library(external::${name} ALIAS built_${name})
  target_include_directories(built_${name} SYSTEM PUBLIC ${headers})
  set_target_properties(built_${name} PROPERTIES COMPILE_OPTIONS -w COMPILE_WARNING_AS_ERROR OFF UNITY_BUILD OFF)
endfunction()

sindarin_build_library(utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(built_utf8proc PUBLIC UTF8PROC_STATIC)

sindarin_build_library(csv ${sources}/libcsv ${sources}/libcsv/libcsv.c)

sindarin_build_library(sqlite ${sources}/sqlite3/amalgamation ${sources}/sqlite3/amalgamation/sqlite3.c)
target_compile_definitions(built_sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION)

sindarin_build_library(minizip ${sources} ${sources}/minizip/ioapi.c ${sources}/minizip/unzip.c ${sources}/minizip/zip.c)
target_compile_definitions(built_minizip PRIVATE NOCRYPT NOUNCRYPT)
target_link_libraries(built_minizip PUBLIC z)

file(GLOB re2_sources ${sources}/re2/re2/*.cc)
list(FILTER re2_sources EXCLUDE REGEX "/(set|filtered_re2|prefilter.*|mimics_pcre)\\.cc$")
sindarin_build_library(re2 ${sources}/re2 ${re2_sources} ${sources}/re2/util/rune.cc ${sources}/re2/util/strutil.cc)

file(GLOB png_sources ${sources}/libpng1.6/png*.c)
list(FILTER png_sources EXCLUDE REGEX "pngtest")
sindarin_build_library(png ${sources}/libpng1.6 ${png_sources})
target_link_libraries(built_png PRIVATE z)
# Each of its files reads windows.h.
set_target_properties(built_png PROPERTIES UNITY_BUILD ON)

# These are only headers. The rest of /usr/include must stay out of sight.
foreach(target external::xsimd fmt::fmt-header-only nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${sources}/include)
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
