sindarin_layer(vision SOURCES png_file.cpp USES base LIBRARIES external::png)
