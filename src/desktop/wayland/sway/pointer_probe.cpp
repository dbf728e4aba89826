#include "desktop/wayland/sway/pointer_probe.hpp"

#include <cmath>

#include "desktop/wayland/sway/protocol.hpp"

namespace sindarin::wayland::sway {
namespace {

// Wide enough to have a pure pixel in its middle at any scale.
constexpr std::uint32_t mark_side = 6;

wire::SharedBuffer make_mark(const wire::Proxy& shm) {
  const std::vector<std::uint32_t> pixels(std::size_t{mark_side} * mark_side, PointerProbe::mark_color);
  return {shm,
          {.width = mark_side, .height = mark_side, .stride = 4 * mark_side},
          {reinterpret_cast<const char*>(pixels.data()), 4 * pixels.size()}};
}

}  // namespace

PointerProbe::PointerProbe(wire::Display& display, const wire::Seat& seat, const wire::Outputs& outputs)
    : display_(display),
      seat_(seat),
      outputs_(outputs),
      compositor_(display.bind(wire::core::compositor())),
      viewporter_(display.bind(wire::core::viewporter())),
      shell_(display.bind(protocol::layer_shell())),
      nowhere_(compositor_.make(wire::core::region(), "create_region", {wire::NewObject{}})),
      clear_pixel_(display.bind(wire::core::shm()), {.width = 1, .height = 1, .stride = 4}),
      mark_(make_mark(display.bind(wire::core::shm()))) {}

void PointerProbe::prepare(Cover& cover, const wire::Outputs::Output& output, const Region& place) const {
  constexpr int overlay = 3;
  constexpr int top_and_left = 5;
  constexpr int over_panels = -1;
  cover.place = place;
  cover.surface = compositor_.make(wire::core::surface(), "create_surface", {wire::NewObject{}});
  cover.viewport = viewporter_.make(wire::core::viewport(), "get_viewport", {wire::NewObject{}, cover.surface});
  cover.layer = shell_.make(protocol::layer_surface(), "get_layer_surface",
                            {wire::NewObject{}, cover.surface, *output.proxy, overlay, "sindarin"},
                            [&cover](const wire::Event& event) {
                              if (event.name == "configure") cover.serial = event.values[0].u;
                            });
  const Point margin = place.corner() - output.facts.place.corner();
  cover.layer.send("set_anchor", {top_and_left});
  cover.layer.send("set_margin", {margin.y, 0, 0, margin.x});
  cover.layer.send("set_size", {place.width, place.height});
  cover.layer.send("set_exclusive_zone", {over_panels});
  cover.surface.send("commit");
}

void PointerProbe::show(const Cover& cover) const {
  if (!cover.serial) return;
  cover.layer.send("ack_configure", {*cover.serial});
  cover.viewport.send("set_destination", {cover.place.width, cover.place.height});
  cover.surface.send("attach", {clear_pixel_.proxy(), 0, 0});
  cover.surface.send("commit");
}

// sway looks for what is under the pointer while a cover is still there, and would lose the next click to it.
void PointerProbe::remove(Cover& cover) const {
  cover.surface.send("set_input_region", {nowhere_});
  cover.surface.send("commit");
  cover.layer = {};
}

std::optional<Spot> PointerProbe::look() {
  std::optional<Spot> spot;
  std::deque<Cover> covers;
  for (const wire::Outputs::Output& output : outputs_.all()) prepare(covers.emplace_back(), output, output.facts.place);
  const wire::Proxy pointer =
      seat_.proxy().make(wire::core::pointer(), "get_pointer", {wire::NewObject{}}, [&](const wire::Event& event) {
        for (const Cover& cover : covers) {
          if (event.name != "enter" || event.values[1].o != cover.surface.object()) continue;
          spot = {.x = static_cast<double>(cover.place.x) + wl_fixed_to_double(event.values[2].f),
                  .y = static_cast<double>(cover.place.y) + wl_fixed_to_double(event.values[3].f)};
        }
      });
  display_.sync();
  {
    const wire::Display::Lock in_one_batch = display_.lock();
    for (const Cover& cover : covers) show(cover);
    for (Cover& cover : covers) remove(cover);
  }
  display_.sync();
  const wire::Display::Lock lock = display_.lock();
  return spot;
}

bool PointerProbe::borrow(Spot spot, const std::function<void(const Dress&)>& work) {
  const Region dot{std::llround(std::floor(spot.x)), std::llround(std::floor(spot.y)), 1, 1};
  const auto output = std::ranges::find_if(
      outputs_.all(), [&](const wire::Outputs::Output& each) { return each.facts.place.contains(dot.corner()); });
  if (output == outputs_.all().end()) return false;
  Cover cover;
  prepare(cover, *output, dot);
  const wire::Proxy image = compositor_.make(wire::core::surface(), "create_surface", {wire::NewObject{}});
  std::atomic<bool> has_it = false;
  std::atomic<std::uint32_t> serial = 0;
  const wire::Proxy pointer =
      seat_.proxy().make(wire::core::pointer(), "get_pointer", {wire::NewObject{}}, [&](const wire::Event& event) {
        if (event.name != "enter" || event.values[1].o != cover.surface.object()) return;
        serial = event.values[0].u;
        has_it = true;
      });
  const Dress dress = [&](Look look) {
    if (look == Look::Hidden) {
      pointer.send("set_cursor", {serial.load(), nullptr, 0, 0});
      return;
    }
    pointer.send("set_cursor", {serial.load(), image, mark_side / 2, mark_side / 2});
    image.send("attach", {mark_.proxy(), 0, 0});
    image.send("damage", {0, 0, mark_side, mark_side});
    image.send("commit");
  };
  const auto locked = [this](const auto& step) {
    const wire::Display::Lock lock = display_.lock();
    step();
  };
  display_.sync();
  locked([&] { show(cover); });
  try {
    display_.sync();
    if (has_it) work(dress);
  } catch (...) {
    locked([&] { remove(cover); });
    display_.flush();
    throw;
  }
  locked([&] { remove(cover); });
  display_.sync();
  return has_it;
}

}  // namespace sindarin::wayland::sway
