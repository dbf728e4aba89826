#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "system/posix/descriptor.hpp"

namespace sindarin::posix {

// It waits for room. False, and no signal, if the other side has gone.
bool send_all(int socket, std::string_view bytes);

// One end of a pair of sockets, which carries lists of words. A word may hold any bytes. Each call waits.
class Channel {
 public:
  using Words = std::vector<std::string>;

  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

  [[nodiscard]] int descriptor() const { return socket_.get(); }
  void close() { socket_.close(); }

  // False, or nothing, if the other side has gone.
  [[nodiscard]] bool send(std::span<const std::string> words) const;
  [[nodiscard]] std::optional<Words> receive() const;
  // A list of one word, which is not copied.
  [[nodiscard]] bool send_word(std::string_view word) const;

 private:
  Descriptor socket_;
};

}  // namespace sindarin::posix
