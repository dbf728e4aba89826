// What both kinds of D-Bus connection are made of.
#pragma once

#include <dbus/dbus.h>

#include <memory>
#include <string>

#include "base/environment.hpp"
#include "system/posix/shared_library.hpp"

#define SINDARIN_DBUS(name) SINDARIN_LOADED(::sindarin::posix::libdbus(), dbus_##name)

namespace sindarin::posix {

inline const SharedLibrary& libdbus() {
  static const SharedLibrary library("libdbus-1.so.3");
  return library;
}

struct UnreferenceMessage {
  void operator()(DBusMessage* message) const { SINDARIN_DBUS(message_unref)(message); }
};
using BusMessage = std::unique_ptr<DBusMessage, UnreferenceMessage>;

// Empty if the environment names none.
inline std::string session_bus_address() {
  if (std::string address = environment_variable("DBUS_SESSION_BUS_ADDRESS"); !address.empty()) return address;
  // Only a server's address may say "runtime=yes".
  const std::string folder = environment_variable("XDG_RUNTIME_DIR");
  return folder.empty() ? "" : "unix:path=" + folder + "/bus";
}

}  // namespace sindarin::posix
