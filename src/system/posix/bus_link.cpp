#include "system/posix/bus_link.hpp"

#include <poll.h>

#include "system/posix/bus_library.hpp"

namespace sindarin::posix {
namespace {

void append_value(DBusMessageIter& end, const BusValue& value) {
  if (value.type == DBUS_TYPE_STRING) {
    const char* const text = value.text.c_str();
    SINDARIN_DBUS(message_iter_append_basic)(&end, value.type, static_cast<const void*>(&text));
  } else if (SINDARIN_DBUS(type_is_basic)(value.type) != 0) {
    SINDARIN_DBUS(message_iter_append_basic)(&end, value.type, &value.number);
  } else {
    DBusMessageIter inner;
    SINDARIN_DBUS(message_iter_open_container)(&end, value.type, value.text.empty() ? nullptr : value.text.c_str(),
                                               &inner);
    for (const BusValue& item : value.items) append_value(inner, item);
    SINDARIN_DBUS(message_iter_close_container)(&end, &inner);
  }
}

void flatten(DBusMessageIter& item, std::vector<std::string>& values) {
  for (int type = 0; (type = SINDARIN_DBUS(message_iter_get_arg_type)(&item)) != DBUS_TYPE_INVALID;
       SINDARIN_DBUS(message_iter_next)(&item)) {
    if (SINDARIN_DBUS(type_is_container)(type) != 0) {
      DBusMessageIter inner;
      SINDARIN_DBUS(message_iter_recurse)(&item, &inner);
      flatten(inner, values);
    } else if (std::string_view("siub").find(static_cast<char>(type)) != std::string_view::npos) {
      DBusBasicValue value{};
      SINDARIN_DBUS(message_iter_get_basic)(&item, &value);
      const std::int64_t number = type == DBUS_TYPE_INT32 ? std::int64_t{value.i32} : std::int64_t{value.u32};
      values.push_back(type == DBUS_TYPE_STRING ? value.str : std::to_string(number));
    }
  }
}

BusLink::Incoming to_incoming(DBusMessage* message) {
  const auto text = [](const char* any) { return any != nullptr ? any : ""; };
  BusLink::Incoming incoming{.sender = text(SINDARIN_DBUS(message_get_sender)(message)),
                             .serial = SINDARIN_DBUS(message_get_serial)(message),
                             .member = text(SINDARIN_DBUS(message_get_member)(message)),
                             .error = text(SINDARIN_DBUS(message_get_error_name)(message))};
  DBusMessageIter first;
  if (SINDARIN_DBUS(message_iter_init)(message, &first) != 0) flatten(first, incoming.values);
  return incoming;
}

}  // namespace

BusValue BusValue::options(const std::vector<std::string>& names) {
  const BusValue yes{.type = DBUS_TYPE_VARIANT, .text = "b", .items = {{.type = DBUS_TYPE_BOOLEAN, .number = 1}}};
  BusValue all = array("{sv}", {});
  for (const std::string& name : names) all.items.push_back({.type = DBUS_TYPE_DICT_ENTRY, .items = {of(name), yes}});
  return all;
}

std::unique_ptr<BusLink> BusLink::open(Listeners listeners) {
  const std::string address = session_bus_address();
  if (address.empty() || !libdbus().is_loaded()) return nullptr;
  DBusConnection* const connection = SINDARIN_DBUS(connection_open_private)(address.c_str(), nullptr);
  return connection != nullptr ? std::make_unique<BusLink>(connection, std::move(listeners)) : nullptr;
}

BusLink::BusLink(DBusConnection* connection, Listeners listeners)
    : connection_(connection), listeners_(std::move(listeners)) {
  fcntl(wake_.writer.get(), F_SETFL, O_NONBLOCK);
  greeting_ = call({DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS, "Hello"});
  reader_ = std::thread([this] { serve(); });
}

BusLink::~BusLink() {
  {
    const std::scoped_lock lock(mutex_);
    wake_.writer.close();
  }
  reader_.join();
  SINDARIN_DBUS(connection_close)(connection_);
  SINDARIN_DBUS(connection_unref)(connection_);
}

// Under the lock.
std::uint32_t BusLink::send(DBusMessage* message, const std::vector<BusValue>& arguments) {
  DBusMessageIter end;
  SINDARIN_DBUS(message_iter_init_append)(message, &end);
  for (const BusValue& argument : arguments) append_value(end, argument);
  std::uint32_t serial = 0;
  SINDARIN_DBUS(connection_send)(connection_, message, &serial);
  if (SINDARIN_DBUS(connection_has_messages_to_send)(connection_) != 0) write_all(wake_.writer, "w");
  return serial;
}

BusLink::Ticket BusLink::call(const Bus::Method& method, const std::vector<BusValue>& arguments) {
  const BusMessage message(
      SINDARIN_DBUS(message_new_method_call)(method.service, method.path, method.interface, method.name));
  SINDARIN_DBUS(message_set_auto_start)(message.get(), 0);
  const std::scoped_lock lock(mutex_);
  return awaited_[send(message.get(), arguments)] = std::make_shared<std::optional<Incoming>>();
}

void BusLink::reply(const Incoming& call, const std::string& text) {
  const BusMessage message(SINDARIN_DBUS(message_new)(DBUS_MESSAGE_TYPE_METHOD_RETURN));
  SINDARIN_DBUS(message_set_destination)(message.get(), call.sender.c_str());
  SINDARIN_DBUS(message_set_reply_serial)(message.get(), call.serial);
  const std::scoped_lock lock(mutex_);
  send(message.get(), {BusValue::of(text)});
}

bool BusLink::is_answered_within(const Ticket& ticket, std::chrono::milliseconds time) {
  std::unique_lock lock(mutex_);
  if (!news_.wait_for(lock, time, [&] { return is_lost_ || ticket->has_value(); })) return false;
  if (!ticket->has_value()) *ticket = Incoming{.error = DBUS_ERROR_DISCONNECTED};
  return true;
}

// False once the connection is lost.
bool BusLink::pass_messages_on() {
  std::unique_lock lock(mutex_);
  SINDARIN_DBUS(connection_read_write)(connection_, 0);
  while (const BusMessage message{SINDARIN_DBUS(connection_pop_message)(connection_)}) {
    Incoming incoming = to_incoming(message.get());
    if (const auto awaited = awaited_.extract(SINDARIN_DBUS(message_get_reply_serial)(message.get()))) {
      *awaited.mapped() = std::move(incoming);
      news_.notify_all();
    } else {
      lock.unlock();
      listeners_.on_message(incoming);
      lock.lock();
    }
  }
  return SINDARIN_DBUS(connection_get_is_connected)(connection_) != 0;
}

void BusLink::serve() {
  std::array<pollfd, 2> sources{{{.fd = -1, .events = POLLIN}, {.fd = wake_.reader.get(), .events = POLLIN}}};
  SINDARIN_DBUS(connection_get_socket)(connection_, &sources[0].fd);
  while (pass_messages_on()) {
    // Room to write would not do as a sign, since nothing is written until the bus has let this process in.
    const int milliseconds = SINDARIN_DBUS(connection_has_messages_to_send)(connection_) != 0 ? 1 : -1;
    TEMP_FAILURE_RETRY(poll(sources.data(), sources.size(), milliseconds));
    std::array<char, 256> bytes{};
    if (sources[1].revents != 0 && read(wake_.reader.get(), bytes.data(), bytes.size()) == 0) return;
  }
  listeners_.on_loss();
  const std::scoped_lock lock(mutex_);
  is_lost_ = true;
  news_.notify_all();
}

}  // namespace sindarin::posix
