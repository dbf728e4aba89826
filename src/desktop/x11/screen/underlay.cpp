#include "desktop/x11/screen/underlay.hpp"

#include <xcb/shape.h>

#include <algorithm>
#include <numeric>
#include <ranges>

#include "desktop/x11/connection/overlay_list.hpp"

namespace sindarin::x11 {
namespace {

// A window's colours have been multiplied by its alpha already.
std::uint32_t blended(std::uint32_t over, std::uint32_t under) {
  const std::uint32_t rest = 255 - (over >> 24U);
  std::uint32_t mixed = opaque;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const std::uint32_t channel = ((over >> shift) & 255U) + (((((under >> shift) & 255U) * rest) + 127) / 255);
    mixed |= std::min(channel, 255U) << shift;
  }
  return mixed;
}

void lay(Image& whole, const Image& part, Point corner, bool blends) {
  for (std::int64_t y = 0; y < part.height; ++y) {
    const std::uint32_t* const from = part.view().row(y);
    std::uint32_t* const to = &whole.pixel({.x = corner.x, .y = corner.y + y});
    for (std::int64_t x = 0; x < part.width; ++x) to[x] = blends ? blended(from[x], to[x]) : from[x] | opaque;
  }
}

}  // namespace

Underlay::Underlay(const Connection& connection, Grabber& grabber, std::vector<Region> overlays,
                   std::function<void(xcb_window_t)> before_reading)
    : connection_(connection),
      grabber_(grabber),
      overlays_(std::move(overlays)),
      before_reading_(std::move(before_reading)) {
  if (!overlays_.empty()) list_layers();
}

void Underlay::list_layers() {
  struct Asked {
    xcb_window_t window;
    xcb_get_window_attributes_cookie_t attributes;
    xcb_get_geometry_cookie_t geometry;
    xcb_get_property_cookie_t mark;
  };
  const bool is_alpha_shown = has_compositor(connection_);
  const auto tree = connection_.reply(xcb_query_tree_reply, xcb_query_tree(connection_.get(), connection_.root()));
  std::vector<Asked> all;
  for (const xcb_window_t child :
       items(xcb_query_tree_children(tree.get()), tree->children_len) | std::views::reverse) {
    all.push_back({child, xcb_get_window_attributes(connection_.get(), child),
                   xcb_get_geometry(connection_.get(), child), connection_.ask_property(child, overlay_mark)});
  }
  for (const Asked& asked : all) {
    const auto attributes = connection_.try_reply(xcb_get_window_attributes_reply, asked.attributes);
    const auto size = connection_.try_reply(xcb_get_geometry_reply, asked.geometry);
    const bool is_overlay = !connection_.numbers_of(asked.mark).empty();
    if (is_overlay || !attributes || !size || attributes->map_state != XCB_MAP_STATE_VIEWABLE ||
        attributes->_class != XCB_WINDOW_CLASS_INPUT_OUTPUT)
      continue;
    const std::int64_t border = size->border_width;
    layers_.push_back({.window = asked.window,
                       .area = {size->x, size->y, size->width + (2 * border), size->height + (2 * border)},
                       .origin = {.x = size->x + border, .y = size->y + border},
                       .has_alpha = is_alpha_shown && size->depth == 32});
  }
}

const std::vector<Region>& Underlay::shape_of(Layer& layer) const {
  if (layer.shape) return *layer.shape;
  std::vector<Region>& parts = layer.shape.emplace();
  const auto extents =
      connection_.try_reply(xcb_shape_query_extents_reply, xcb_shape_query_extents(connection_.get(), layer.window));
  if (extents && extents->bounding_shaped == 0) return parts = {layer.area};
  const auto shape = connection_.try_reply(
      xcb_shape_get_rectangles_reply, xcb_shape_get_rectangles(connection_.get(), layer.window, XCB_SHAPE_SK_BOUNDING));
  if (!shape) return parts;
  const int count = xcb_shape_get_rectangles_rectangles_length(shape.get());
  for (const xcb_rectangle_t& part : items(xcb_shape_get_rectangles_rectangles(shape.get()), count))
    parts.push_back(overlap({layer.origin.x + part.x, layer.origin.y + part.y, part.width, part.height}, layer.area));
  return parts;
}

Underlay::Patch Underlay::ask_patch(const Region& area) {
  Patch patch{.area = area};
  for (Layer& layer : layers_) {
    if (overlap(layer.area, area).empty()) continue;
    before_reading_(layer.window);
    for (const Region& part : shape_of(layer)) {
      const Region shown = overlap(part, area);
      if (shown.empty()) continue;
      patch.pieces.push_back(
          {shown, layer.has_alpha, grabber_.ask_image(layer.window, shown.at(shown.corner() - layer.origin))});
      patch.is_ground_hidden = shown == area && !layer.has_alpha;
      if (patch.is_ground_hidden) return patch;
    }
  }
  return patch;
}

std::vector<Underlay::Patch> Underlay::ask(const Region& region) {
  std::vector<Region> areas;
  for (const Region& overlay : overlays_) {
    const Region covered = overlap(overlay, region);
    if (covered.empty()) continue;
    // A label that has grown is listed at its earlier sizes too.
    const auto close = std::ranges::find_if(areas, [&covered](const Region& area) {
      const Region both = enclosing(area, covered);
      return both.width * both.height <= (area.width * area.height) + (covered.width * covered.height);
    });
    if (close == areas.end()) {
      areas.push_back(covered);
    } else {
      *close = enclosing(*close, covered);
    }
  }
  constexpr std::size_t most_patches = 16;
  if (areas.size() > most_patches) areas = {std::accumulate(areas.begin(), areas.end(), Region{}, enclosing)};
  std::vector<Patch> patches;
  patches.reserve(areas.size());
  for (const Region& area : areas) patches.push_back(ask_patch(area));
  return patches;
}

void Underlay::drop(const Patch& patch) const {
  for (const Piece& piece : patch.pieces) xcb_discard_reply(connection_.get(), piece.pixels.sequence);
}

// Programs that set one name it in this property. It is repeated if it is smaller than the screen.
std::optional<Image> Underlay::wallpaper(const Region& region) const {
  const std::vector<std::uint32_t> named = connection_.numbers_property(connection_.root(), "_XROOTPMAP_ID");
  if (named.empty()) return std::nullopt;
  const auto size = connection_.try_reply(xcb_get_geometry_reply, xcb_get_geometry(connection_.get(), named.front()));
  if (!size) return std::nullopt;
  const Region whole{.width = size->width, .height = size->height};
  if (overlap(whole, region) == region) return grabber_.read(named.front(), region);
  std::optional<Image> tile = grabber_.read(named.front(), whole);
  if (!tile) return std::nullopt;
  Image image = Image::filled(region.width, region.height, opaque);
  for (std::int64_t y = 0; y < region.height; ++y) {
    for (std::int64_t x = 0; x < region.width; ++x)
      image.pixel({x, y}) = tile->pixel({(region.x + x) % whole.width, (region.y + y) % whole.height});
  }
  return image;
}

// With no wallpaper it is of one colour, which is taken from the nearest place where it shows.
Image Underlay::ground(const Region& region) {
  if (std::optional<Image> image = wallpaper(region)) return *std::move(image);
  const Region screen{.width = connection_.screen().width_in_pixels, .height = connection_.screen().height_in_pixels};
  const auto is_bare = [&](Point point) {
    const auto covers = [point](const Region& area) { return area.contains(point); };
    return screen.contains(point) && std::ranges::none_of(overlays_, covers) &&
           std::ranges::none_of(layers_, covers, &Layer::area);
  };
  for (std::int64_t distance = 1; distance < screen.width; distance += 1 + (distance / 4)) {
    for (const std::int64_t x : {region.x - distance, region.x, region.right() - 1, region.right() - 1 + distance}) {
      for (const std::int64_t y :
           {region.y - distance, region.y, region.bottom() - 1, region.bottom() - 1 + distance}) {
        if (is_bare({x, y})) return Image::filled(region.width, region.height, to_pixel(grabber_.pixel({x, y})));
      }
    }
  }
  return Image::filled(region.width, region.height, opaque);
}

Image Underlay::take(const Patch& patch) {
  const Region& whole = patch.area;
  Image image = patch.is_ground_hidden ? Image::filled(whole.width, whole.height, opaque) : ground(whole);
  for (const Piece& piece : patch.pieces | std::views::reverse) {
    if (const std::optional<Image> part = grabber_.take_image(piece.pixels, piece.area))
      lay(image, *part, piece.area.corner() - whole.corner(), piece.has_alpha);
  }
  return image;
}

}  // namespace sindarin::x11
