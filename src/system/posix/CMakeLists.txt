sindarin_layer(system USES system_common LIBRARIES external::dbus_headers ${CMAKE_DL_LIBS})
