sindarin_layer(system USES os LIBRARIES external::dbus_headers ${CMAKE_DL_LIBS})
