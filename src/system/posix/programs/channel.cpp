#include "system/posix/programs/channel.hpp"

#include <sys/socket.h>
#include <cerrno>

namespace sindarin::posix {

namespace {

// On the wire: the number of words, and then each word after its length.
std::string size_on_wire(std::size_t size) {
  return {reinterpret_cast<const char*>(&size), sizeof size};
}

bool receive_all(int socket, void* buffer, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t got = recv(socket, static_cast<char*>(buffer) + done, size - done, 0);
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) return false;
    done += static_cast<std::size_t>(got);
  }
  return true;
}

}  // namespace

bool send_all(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = TEMP_FAILURE_RETRY(send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL));
    if (sent < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(sent));
  }
  return true;
}

bool Channel::send(std::span<const std::string> words) const {
  std::string bytes = size_on_wire(words.size());
  for (const std::string& word : words) bytes.append(size_on_wire(word.size())).append(word);
  return send_all(descriptor(), bytes);
}

bool Channel::send_word(std::string_view word) const {
  return send_all(descriptor(), size_on_wire(1) + size_on_wire(word.size())) && send_all(descriptor(), word);
}

std::optional<Channel::Words> Channel::receive() const {
  std::size_t size = 0;
  if (!receive_all(descriptor(), &size, sizeof size)) return std::nullopt;
  Words words(size);
  for (std::string& word : words) {
    if (!receive_all(descriptor(), &size, sizeof size)) return std::nullopt;
    word.resize(size);
    if (!receive_all(descriptor(), word.data(), size)) return std::nullopt;
  }
  return words;
}

}  // namespace sindarin::posix
