#include "desktop/wayland/sway/pointer_probe.hpp"

#include "desktop/wayland/sway/protocol.hpp"

namespace sindarin::wayland::sway {

PointerProbe::PointerProbe(wire::Display& display, const wire::Seat& seat, const wire::Outputs& outputs)
    : display_(display),
      seat_(seat),
      outputs_(outputs),
      compositor_(display.bind(wire::core::compositor())),
      viewporter_(display.bind(wire::core::viewporter())),
      shell_(display.bind(protocol::layer_shell())),
      nowhere_(compositor_.make(wire::core::region(), "create_region", {wire::NewObject{}})),
      clear_pixel_(display.bind(wire::core::shm()), {.width = 1, .height = 1, .stride = 4}) {}

void PointerProbe::prepare(Cover& cover, const wire::Outputs::Output& output) const {
  constexpr int overlay = 3;
  constexpr int all_edges = 15;
  constexpr int over_panels = -1;
  cover.place = output.facts.place;
  cover.surface = compositor_.make(wire::core::surface(), "create_surface", {wire::NewObject{}});
  cover.viewport = viewporter_.make(wire::core::viewport(), "get_viewport", {wire::NewObject{}, cover.surface});
  cover.layer = shell_.make(protocol::layer_surface(), "get_layer_surface",
                            {wire::NewObject{}, cover.surface, *output.proxy, overlay, "sindarin"},
                            [&cover](const wire::Event& event) {
                              if (event.name == "configure") cover.serial = event.values[0].u;
                            });
  cover.layer.send("set_anchor", {all_edges});
  cover.layer.send("set_exclusive_zone", {over_panels});
  cover.surface.send("commit");
}

std::optional<Spot> PointerProbe::look() {
  std::optional<Spot> spot;
  std::deque<Cover> covers;
  for (const wire::Outputs::Output& output : outputs_.all()) prepare(covers.emplace_back(), output);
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
    for (const Cover& cover : covers) {
      if (!cover.serial) continue;
      cover.layer.send("ack_configure", {*cover.serial});
      cover.viewport.send("set_destination", {cover.place.width, cover.place.height});
      cover.surface.send("attach", {clear_pixel_.proxy(), 0, 0});
      cover.surface.send("commit");
    }
    // sway looks for what is under the pointer while a cover is still there, and would lose the next click to it.
    for (Cover& cover : covers) {
      cover.surface.send("set_input_region", {nowhere_});
      cover.surface.send("commit");
      cover.layer = {};
    }
  }
  display_.sync();
  const wire::Display::Lock lock = display_.lock();
  return spot;
}

}  // namespace sindarin::wayland::sway
