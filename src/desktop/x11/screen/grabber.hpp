#pragma once

#include <optional>
#include <vector>

#include "base/values/image.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::x11 {

// Reads the root window's pixels, in whatever format the server keeps them.
class Grabber {
 public:
  explicit Grabber(const Connection& connection);
  ~Grabber();
  Grabber(const Grabber&) = delete;
  Grabber& operator=(const Grabber&) = delete;

  // `meanwhile` may send requests, which the server deals with just after it has taken the pixels.
  using Meanwhile = std::function<void()>;
  Color pixel(Point point, const Meanwhile& meanwhile = [] {});
  // The view lasts until the next call of this.
  ImageView grab(const Region& region, const Meanwhile& meanwhile = [] {});
  // Changes what that view shows.
  void paint_over(const Image& patch, Point corner);
  // Of a window or a pixmap, with alpha if it has any. Nothing if it has gone, or is of another format than the screen.
  [[nodiscard]] xcb_get_image_cookie_t ask_image(xcb_drawable_t drawable, const Region& region) const;
  [[nodiscard]] std::optional<Image> take_image(xcb_get_image_cookie_t asked, const Region& region) const;
  [[nodiscard]] std::optional<Image> read(xcb_drawable_t drawable, const Region& region) const {
    return take_image(ask_image(drawable, region), region);
  }
  // As Screen::cost_of_grab.
  [[nodiscard]] std::int64_t cost_of_grab() const;
  // False for a remote display, whose pixels come through the connection.
  bool can_share_memory() { return has_shared(sizeof(std::uint32_t)); }

 private:
  bool has_shared(std::size_t bytes);
  void drop_shared();
  [[nodiscard]] bool has_our_format() const;
  [[nodiscard]] Reply<xcb_get_image_reply_t> fetch(const Region& region, const Meanwhile& meanwhile) const;
  void convert(const std::uint8_t* bytes, const Region& region, std::vector<std::uint32_t>& pixels) const;
  [[nodiscard]] std::size_t row_bytes(std::int64_t width) const;
  [[nodiscard]] std::uint32_t value_at(const std::uint8_t* bytes) const;
  [[nodiscard]] std::vector<Color> read_palette() const;
  [[nodiscard]] Color color_of(std::uint32_t value, const std::vector<Color>& palette) const;

  const Connection& connection_;
  const xcb_visualtype_t* visual_ = nullptr;
  xcb_format_t format_{};
  bool is_low_byte_first_;
  bool may_share_ = true;
  std::uint32_t segment_ = 0;
  std::span<std::uint8_t> shared_;
  Reply<xcb_get_image_reply_t> fetched_;
  std::vector<std::uint32_t> converted_;
  std::uint32_t* grabbed_ = nullptr;  // In one of those three.
  std::int64_t grabbed_width_ = 0;
};

}  // namespace sindarin::x11
