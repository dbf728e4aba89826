sindarin_layer(language USES base LIBRARIES external::re2 nlohmann_json::nlohmann_json)

# These passes would merge the instructions' separate jumps back into one.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT SINDARIN_ONLY_LINT)
  set_source_files_properties(vm/interpreter.cpp PROPERTIES COMPILE_OPTIONS "-fno-gcse;-fno-crossjumping;-fno-tree-vectorize")
endif()
