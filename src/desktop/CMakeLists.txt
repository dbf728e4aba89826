sindarin_layer(desktop SOURCES clock.cpp screen.cpp USES base)
