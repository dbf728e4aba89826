#include "system/posix/local_socket.hpp"

#include <sys/socket.h>
#include <sys/un.h>

namespace sindarin::posix {

Descriptor connect_to(const std::string& path) {
  sockaddr_un address{.sun_family = AF_UNIX};
  if (path.size() >= sizeof address.sun_path) return {};
  path.copy(static_cast<char*>(address.sun_path), path.size());
  Descriptor link(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (connect(link.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) return {};
  return link;
}

std::uint32_t process_behind(const Descriptor& socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size);
  return static_cast<std::uint32_t>(peer.pid);
}

}  // namespace sindarin::posix
