#include "system/posix/bus.hpp"

#include "base/environment.hpp"
#include "system/posix/bus_library.hpp"

namespace sindarin::posix {
namespace {

void collect(DBusMessageIter& item, Bus::Answer& answer) {
  for (int type = 0; (type = SINDARIN_DBUS(message_iter_get_arg_type)(&item)) != DBUS_TYPE_INVALID;
       SINDARIN_DBUS(message_iter_next)(&item)) {
    if (type == DBUS_TYPE_VARIANT || type == DBUS_TYPE_STRUCT || type == DBUS_TYPE_ARRAY) {
      DBusMessageIter inner;
      SINDARIN_DBUS(message_iter_recurse)(&item, &inner);
      collect(inner, answer);
    } else if (type == DBUS_TYPE_UNIX_FD) {
      DBusBasicValue value;
      SINDARIN_DBUS(message_iter_get_basic)(&item, &value);
      answer.descriptor = Descriptor(value.fd);
    } else if (type == DBUS_TYPE_STRING || type == DBUS_TYPE_INT32 || type == DBUS_TYPE_UINT32) {
      DBusBasicValue value{};
      SINDARIN_DBUS(message_iter_get_basic)(&item, &value);
      const std::int64_t number = type == DBUS_TYPE_INT32 ? std::int64_t{value.i32} : std::int64_t{value.u32};
      answer.values.push_back(type == DBUS_TYPE_STRING ? value.str : std::to_string(number));
    }
  }
}

}  // namespace

std::unique_ptr<Bus> Bus::open(const std::string& address) {
  if (address.empty() || !libdbus().is_loaded()) return nullptr;
  DBusConnection* const connection = SINDARIN_DBUS(connection_open_private)(address.c_str(), nullptr);
  if (connection == nullptr) return nullptr;
  auto bus = std::make_unique<Bus>(connection);
  bus->call({DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS, "Hello"});
  return bus;
}

std::unique_ptr<Bus> Bus::open_session() {
  return open(session_bus_address());
}

std::unique_ptr<Bus> Bus::open_system() {
  const std::string address = environment_variable("DBUS_SYSTEM_BUS_ADDRESS");
  return open(address.empty() ? "unix:path=/var/run/dbus/system_bus_socket" : address);
}

Bus::~Bus() {
  SINDARIN_DBUS(connection_close)(connection_);
  SINDARIN_DBUS(connection_unref)(connection_);
}

void Bus::call(const Method& method, const std::vector<Argument>& arguments, Start may_start) {
  const BusMessage message(
      SINDARIN_DBUS(message_new_method_call)(method.service, method.path, method.interface, method.name));
  SINDARIN_DBUS(message_set_auto_start)(message.get(), may_start == Start::Service ? 1 : 0);
  DBusMessageIter end;
  SINDARIN_DBUS(message_iter_init_append)(message.get(), &end);
  for (const Argument& argument : arguments) {
    if (const auto* number = std::get_if<std::uint32_t>(&argument)) {
      SINDARIN_DBUS(message_iter_append_basic)(&end, DBUS_TYPE_UINT32, number);
    } else if (const auto* signed_number = std::get_if<std::int32_t>(&argument)) {
      SINDARIN_DBUS(message_iter_append_basic)(&end, DBUS_TYPE_INT32, signed_number);
    } else if (const auto* array = std::get_if<EmptyArray>(&argument)) {
      DBusMessageIter items;
      SINDARIN_DBUS(message_iter_open_container)(&end, DBUS_TYPE_ARRAY, array->item_signature, &items);
      SINDARIN_DBUS(message_iter_close_container)(&end, &items);
    } else {
      const char* const text = std::get<std::string>(argument).c_str();
      SINDARIN_DBUS(message_iter_append_basic)(&end, DBUS_TYPE_STRING, static_cast<const void*>(&text));
    }
  }
  SINDARIN_DBUS(connection_send)(connection_, message.get(), &awaited_);
}

std::optional<Bus::Answer> Bus::poll() {
  // Most answers come within this, and a pause would take longer.
  constexpr int milliseconds = 1;
  const bool is_connected = SINDARIN_DBUS(connection_read_write)(connection_, milliseconds) != 0;
  while (const BusMessage message{SINDARIN_DBUS(connection_pop_message)(connection_)}) {
    if (SINDARIN_DBUS(message_get_reply_serial)(message.get()) != awaited_) continue;
    Answer answer{.is_error = SINDARIN_DBUS(message_get_type)(message.get()) == DBUS_MESSAGE_TYPE_ERROR};
    DBusMessageIter first;
    if (SINDARIN_DBUS(message_iter_init)(message.get(), &first) != 0) collect(first, answer);
    return answer;
  }
  return is_connected ? std::nullopt : std::optional(Answer{.is_error = true});
}

}  // namespace sindarin::posix
