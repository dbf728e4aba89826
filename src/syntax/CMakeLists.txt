sindarin_layer(syntax
  SOURCES command_parser.cpp commands.cpp expression_parser.cpp lexer.cpp parse_state.cpp parser.cpp scopes.cpp token.cpp
  USES base)
