#include "desktop/x11/connection/handover.hpp"

#include <sys/socket.h>

#include <array>
#include <thread>

namespace sindarin::x11 {

namespace {

// Puts another file under the number by which xcb knows its socket.
void swap_socket(const Connection& connection, const posix::Descriptor& file) {
  if (dup3(file.get(), xcb_get_file_descriptor(connection.get()), O_CLOEXEC) < 0)
    throw Failure(describe_system_error(errno));
}

}  // namespace

std::vector<std::string> hand_over(const Connection& connection,
                                   const std::function<void(const xcb_generic_event_t&)>& handle) {
  // Replies carry only 16 bits of their request's number. Near their limit xcb would add a request of its own.
  constexpr std::uint16_t most_requests = 65'000;
  std::uint16_t requests = 0;
  for (bool is_quiet = false; !is_quiet;) {
    const auto cookie = xcb_get_input_focus(connection.get());
    connection.reply(xcb_get_input_focus_reply, cookie);
    requests = static_cast<std::uint16_t>(cookie.sequence);
    is_quiet = requests <= most_requests;
    while (const Reply<xcb_generic_event_t> event{xcb_poll_for_queued_event(connection.get())}) {
      handle(*event);
      is_quiet = false;
    }
  }
  // Otherwise xcb_disconnect would shut the socket down for both processes.
  swap_socket(connection, posix::Descriptor(open("/dev/null", O_RDONLY | O_CLOEXEC)));
  const xcb_setup_t* const setup = xcb_get_setup(connection.get());
  const std::string greeting(reinterpret_cast<const char*>(setup), 8 + (std::size_t{setup->length} * 4));
  return {greeting, std::to_string(requests), std::to_string(connection.screen_number())};
}

// xcb can only begin a connection. So a stand-in repeats the server's greeting and takes as many requests as the server
// has had, and then the real socket takes its place.
Connection take_over(posix::Descriptor socket, const std::vector<std::string>& state) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw Failure(describe_system_error(errno));
  const posix::Descriptor stand_in(ends[1]);
  const std::jthread server([&] {
    std::array<char, 4096> requests{};
    if (read(stand_in.get(), requests.data(), requests.size()) > 0) posix::write_all(stand_in, state.at(0));
    while (read(stand_in.get(), requests.data(), requests.size()) > 0) {
    }
  });
  Connection connection(xcb_connect_to_fd(ends[0], nullptr), std::stoi(state.at(2)));
  for (int left = std::stoi(state.at(1)); left > 0; --left) xcb_no_operation(connection.get());
  connection.flush();
  swap_socket(connection, socket);
  return connection;
}

}  // namespace sindarin::x11
