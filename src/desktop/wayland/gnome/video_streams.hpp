#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/values/image.hpp"

struct pw_thread_loop;

namespace sindarin::wayland::gnome {

// Receives PipeWire's video in memory, on a thread of its own. The library is loaded on first use.
class VideoStreams {
 public:
  static constexpr const char* library = "libpipewire-0.3.so.0";

  // Both are called on that thread. A stream goes by its place among the nodes.
  struct Handlers {
    std::function<void(std::size_t stream, ImageView frame)> show;
    std::function<void()> fail;
  };

  // Throws DesktopUnavailable.
  VideoStreams(std::span<const std::uint32_t> nodes, Handlers handlers);
  ~VideoStreams();
  VideoStreams(const VideoStreams&) = delete;
  VideoStreams& operator=(const VideoStreams&) = delete;

 private:
  class Stream;

  Handlers handlers_;
  std::shared_ptr<pw_thread_loop> loop_;
  std::vector<std::unique_ptr<Stream>> streams_;
};

}  // namespace sindarin::wayland::gnome
