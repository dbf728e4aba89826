#include "desktop/wayland/parts/tiled_screen.hpp"

namespace sindarin::wayland {

Color TiledScreen::pixel(Point point) {
  return Color::unpack(*grab(Region{.width = 1, .height = 1}.at(point)).pixels);
}

bool TiledScreen::is_clear_of_overlays(const Region& region) {
  const MonitorMap& map = source_.compositor().monitors();
  bool is_clear = true;
  for (const Region& monitor : map.regions()) {
    const Region part = overlap(monitor, region);
    if (!part.empty())
      is_clear = board_.post_read(OverlayBoard::fraction_of(map.to_box(part), map.extent())) && is_clear;
  }
  return is_clear;
}

ImageView TiledScreen::grab(const Region& region) {
  const std::span<const Region> all = monitors();
  const auto read = [&](std::size_t index, const Region& part) {
    return port().grab(index, part.at(part.corner() - all[index].corner()));
  };
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (overlap(all[index], region) == region) return read(index, region);
  }
  joined_ = Image::filled(region.width, region.height, opaque);
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Region part = overlap(all[index], region);
    if (part.empty()) continue;
    const ImageView view = read(index, part);
    const Point corner = part.corner() - region.corner();
    for (std::int64_t y = 0; y < part.height; ++y)
      std::copy_n(view.row(y), part.width, &joined_.pixel({.x = corner.x, .y = corner.y + y}));
  }
  return joined_.view();
}

std::vector<Region> TiledScreen::take_changes() {
  const std::span<const Region> all = monitors();
  std::vector<Region> changes;
  for (const auto& [monitor, region] : port().take_changes())
    add_change(changes, region.at(region.corner() + all[monitor].corner()));
  return changes;
}

}  // namespace sindarin::wayland
