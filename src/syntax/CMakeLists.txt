sindarin_layer(syntax
  SOURCES command_parser.cpp commands.cpp definition_parser.cpp expression_parser.cpp formatter.cpp lexer.cpp
          parse_state.cpp parser.cpp scopes.cpp token.cpp walk.cpp
  USES base)
