#include "desktop/x11/screen/grabber.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <xcb/shm.h>

#include <algorithm>
#include <numeric>

#include "system/posix/descriptor.hpp"

namespace sindarin::x11 {
namespace {

const xcb_visualtype_t* root_visual(const xcb_screen_t& screen) {
  for (auto depth = xcb_screen_allowed_depths_iterator(&screen); depth.rem > 0; xcb_depth_next(&depth)) {
    for (const xcb_visualtype_t& visual : items(xcb_depth_visuals(depth.data), depth.data->visuals_len)) {
      if (visual.visual_id == screen.root_visual) return &visual;
    }
  }
  return nullptr;
}

// Only such a connection can carry a file descriptor.
bool is_local(const Connection& connection) {
  sockaddr_storage address{};
  socklen_t size = sizeof address;
  getsockname(xcb_get_file_descriptor(connection.get()), reinterpret_cast<sockaddr*>(&address), &size);
  return address.ss_family == AF_UNIX;
}

}  // namespace

Grabber::Grabber(const Connection& connection)
    : connection_(connection),
      visual_(root_visual(connection.screen())),
      is_low_byte_first_(xcb_get_setup(connection.get())->image_byte_order == XCB_IMAGE_ORDER_LSB_FIRST) {
  const xcb_setup_t* setup = xcb_get_setup(connection_.get());
  for (const xcb_format_t& format : items(xcb_setup_pixmap_formats(setup), setup->pixmap_formats_len)) {
    if (format.depth == connection_.screen().root_depth) format_ = format;
  }
}

Grabber::~Grabber() {
  drop_shared();
}

void Grabber::drop_shared() {
  if (shared_.empty()) return;
  xcb_shm_detach(connection_.get(), segment_);
  munmap(shared_.data(), shared_.size());
  shared_ = {};
}

bool Grabber::has_shared(std::size_t bytes) {
  if (bytes <= shared_.size() || !may_share_) return may_share_;
  drop_shared();
  may_share_ = false;
  if (!is_local(connection_) || !connection_.has(xcb_shm_id)) return false;
  const auto version = connection_.try_reply(xcb_shm_query_version_reply, xcb_shm_query_version(connection_.get()));
  if (!version || std::pair(+version->major_version, +version->minor_version) < std::pair(1, 2)) return false;

  // Pages that are never touched cost nothing, so there is room for the whole screen from the start.
  bytes = std::max(bytes, row_bytes(connection_.screen().width_in_pixels) * connection_.screen().height_in_pixels);
  const posix::Descriptor memory(memfd_create("screen", MFD_CLOEXEC));
  if (ftruncate(memory.get(), static_cast<off_t>(bytes)) != 0) return false;
  void* const address = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, memory.get(), 0);
  if (address == MAP_FAILED) return false;
  segment_ = xcb_generate_id(connection_.get());
  // xcb closes the descriptor that it is given.
  const Reply<xcb_generic_error_t> refusal(xcb_request_check(
      connection_.get(),
      xcb_shm_attach_fd_checked(connection_.get(), segment_, fcntl(memory.get(), F_DUPFD_CLOEXEC, 0), 0)));
  if (refusal) {
    munmap(address, bytes);
    return false;
  }
  shared_ = {static_cast<std::uint8_t*>(address), bytes};
  return may_share_ = true;
}

xcb_get_image_cookie_t Grabber::ask_image(xcb_drawable_t drawable, const Region& region) const {
  return xcb_get_image(connection_.get(), XCB_IMAGE_FORMAT_Z_PIXMAP, drawable, static_cast<std::int16_t>(region.x),
                       static_cast<std::int16_t>(region.y), static_cast<std::uint16_t>(region.width),
                       static_cast<std::uint16_t>(region.height), ~0U);
}

Reply<xcb_get_image_reply_t> Grabber::fetch(const Region& region, const Meanwhile& meanwhile) const {
  const xcb_get_image_cookie_t asked = ask_image(connection_.root(), region);
  meanwhile();
  return connection_.reply(xcb_get_image_reply, asked);
}

std::size_t Grabber::row_bytes(std::int64_t width) const {
  const std::size_t pad = format_.scanline_pad;
  return ((static_cast<std::size_t>(width) * format_.bits_per_pixel) + pad - 1) / pad * pad / 8;
}

std::uint32_t Grabber::value_at(const std::uint8_t* bytes) const {
  const std::size_t size = (format_.bits_per_pixel + 7U) / 8U;
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size; ++i) value = (value << 8U) | bytes[is_low_byte_first_ ? size - 1 - i : i];
  return value;
}

// Empty if pixels hold their own colours.
std::vector<Color> Grabber::read_palette() const {
  if (visual_->_class >= XCB_VISUAL_CLASS_TRUE_COLOR) return {};
  std::vector<std::uint32_t> values(visual_->colormap_entries);
  std::iota(values.begin(), values.end(), 0);
  const auto entries = connection_.reply(xcb_query_colors_reply,
                                         xcb_query_colors(connection_.get(), connection_.screen().default_colormap,
                                                          visual_->colormap_entries, values.data()));
  std::vector<Color> palette;
  for (const xcb_rgb_t& entry : items(xcb_query_colors_colors(entries.get()), entries->colors_len))
    palette.push_back(Color::clamped(entry.red >> 8, entry.green >> 8, entry.blue >> 8));
  return palette;
}

Color Grabber::color_of(std::uint32_t value, const std::vector<Color>& palette) const {
  if (!palette.empty()) return palette[value % palette.size()];
  return {.red = channel_under(value, visual_->red_mask),
          .green = channel_under(value, visual_->green_mask),
          .blue = channel_under(value, visual_->blue_mask)};
}

bool Grabber::has_our_format() const {
  return format_.bits_per_pixel == 32 && is_low_byte_first_ && visual_->red_mask == 0xFF0000 &&
         visual_->green_mask == 0xFF00 && visual_->blue_mask == 0xFF;
}

// Pixels that come through the connection, or that need converting, take several times as long.
std::int64_t Grabber::cost_of_grab() const {
  return may_share_ && has_our_format() ? 32'000 : 4'000;
}

Color Grabber::pixel(Point point, const Meanwhile& meanwhile) {
  const auto image = fetch({.x = point.x, .y = point.y, .width = 1, .height = 1}, meanwhile);
  return color_of(value_at(xcb_get_image_data(image.get())), read_palette());
}

void Grabber::convert(const std::uint8_t* bytes, const Region& region, std::vector<std::uint32_t>& pixels) const {
  const std::vector<Color> palette = read_palette();
  pixels.clear();
  for (std::int64_t y = 0; y < region.height; ++y, bytes += row_bytes(region.width)) {
    for (std::int64_t x = 0; x < region.width; ++x)
      pixels.push_back(to_pixel(color_of(value_at(bytes + (x * format_.bits_per_pixel / 8)), palette)));
  }
}

ImageView Grabber::grab(const Region& region, const Meanwhile& meanwhile) {
  std::uint8_t* bytes = nullptr;
  if (has_shared(row_bytes(region.width) * static_cast<std::size_t>(region.height))) {
    const auto asked =
        xcb_shm_get_image(connection_.get(), connection_.root(), static_cast<std::int16_t>(region.x),
                          static_cast<std::int16_t>(region.y), static_cast<std::uint16_t>(region.width),
                          static_cast<std::uint16_t>(region.height), ~0U, XCB_IMAGE_FORMAT_Z_PIXMAP, segment_, 0);
    meanwhile();
    connection_.reply(xcb_shm_get_image_reply, asked);
    bytes = shared_.data();
  } else {
    fetched_ = fetch(region, meanwhile);
    bytes = xcb_get_image_data(fetched_.get());
  }
  if (!has_our_format()) convert(bytes, region, converted_);
  grabbed_ = has_our_format() ? reinterpret_cast<std::uint32_t*>(bytes) : converted_.data();
  grabbed_width_ = region.width;
  return {.pixels = grabbed_, .width = region.width, .height = region.height, .stride = region.width};
}

void Grabber::paint_over(const Image& patch, Point corner) {
  for (std::int64_t y = 0; y < patch.height; ++y)
    std::copy_n(patch.view().row(y), patch.width, grabbed_ + ((corner.y + y) * grabbed_width_) + corner.x);
}

std::optional<Image> Grabber::take_image(xcb_get_image_cookie_t asked, const Region& region) const {
  const auto fetched = connection_.try_reply(xcb_get_image_reply, asked);
  if (!fetched) return std::nullopt;
  const std::uint8_t* const bytes = xcb_get_image_data(fetched.get());
  Image image{.width = region.width, .height = region.height};
  if (fetched->depth == connection_.screen().root_depth && !has_our_format()) {
    convert(bytes, region, image.pixels);
    return image;
  }
  if (!is_low_byte_first_ || (fetched->depth != 24 && fetched->depth != 32)) return std::nullopt;
  const auto* const first = reinterpret_cast<const std::uint32_t*>(bytes);
  image.pixels.assign(first, first + (region.width * region.height));
  if (fetched->depth == 24) {
    for (std::uint32_t& pixel : image.pixels) pixel |= opaque;
  }
  return image;
}

}  // namespace sindarin::x11
