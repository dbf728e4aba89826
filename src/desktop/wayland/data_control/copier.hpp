#pragma once

#include <chrono>

#include "desktop/wayland/data_control/device.hpp"

namespace sindarin::wayland::data_control {

// Fetches what the clipboard holds, one format at a time. It starts again if something else is copied meanwhile.
class Copier {
 public:
  enum class Wanted : std::uint8_t { Text, Everything };
  // Each format's name, and then its bytes.
  using Contents = std::vector<std::string>;

  Copier(Device& device, Wanted wanted);

  // Never waits. Throws a Failure if the owner does not answer, or gives too much.
  std::optional<Contents> poll();

 private:
  void start();
  bool is_format_complete();

  Device& device_;
  Wanted wanted_;
  std::shared_ptr<const Device::Offer> offer_;
  std::vector<std::string> formats_;  // The next one last.
  posix::Descriptor pipe_;
  Contents contents_;
  std::size_t total_ = 0;
  std::chrono::steady_clock::time_point last_news_;
};

}  // namespace sindarin::wayland::data_control
