sindarin_layer(language
  SOURCES arithmetic.cpp checker.cpp compiler.cpp emitter.cpp expression_checker.cpp expression_compiler.cpp library.cpp
          machine.cpp registers.cpp script_path.cpp type.cpp value.cpp
  USES syntax)
