#include "system/posix/local_socket.hpp"

#include <sys/socket.h>
#include <sys/un.h>

namespace sindarin::posix {

Descriptor connect_to(const std::string& path) {
  sockaddr_un address{.sun_family = AF_UNIX};
  if (path.size() >= sizeof address.sun_path) return {};
  path.copy(static_cast<char*>(address.sun_path), path.size());
  Descriptor link(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  // A listener that has frozen leaves its queue full, and `connect` would wait for ever for a place in it.
  const auto limit_waits = [&link](timeval time) {
    setsockopt(link.get(), SOL_SOCKET, SO_SNDTIMEO, &time, sizeof time);
  };
  limit_waits({.tv_sec = 2});
  if (connect(link.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) return {};
  limit_waits({});
  return link;
}

std::uint32_t process_behind(const Descriptor& socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size);
  return static_cast<std::uint32_t>(peer.pid);
}

}  // namespace sindarin::posix
