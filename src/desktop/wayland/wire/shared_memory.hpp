#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "desktop/wayland/wire/proxy.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::wayland::wire {

// A file with no name, to hand to the compositor. Throws a Failure.
posix::Descriptor file_in_memory(std::string_view contents);

// Pixels that the compositor reads or writes. They start as `contents`, and then zeros.
class SharedBuffer {
 public:
  struct Shape {
    std::uint32_t format = 0;  // As wl_shm has them.
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint32_t stride = 0;  // In bytes.
    friend bool operator==(const Shape&, const Shape&) = default;
  };

  // Throws a Failure.
  SharedBuffer(const Proxy& shm, const Shape& shape, std::string_view contents = {});

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] const Proxy& proxy() const { return buffer_; }
  [[nodiscard]] const std::uint8_t* bytes() const { return static_cast<const std::uint8_t*>(memory_.get()); }

 private:
  Shape shape_;
  std::shared_ptr<void> memory_;
  Proxy buffer_;
};

}  // namespace sindarin::wayland::wire
