#include "desktop/wayland/sway/window_tree.hpp"

namespace sindarin::wayland::sway {
namespace {

constexpr WindowId first_native_id = WindowId{1} << 32U;
constexpr WindowId first_bar_id = WindowId{1} << 62U;

// What a node takes from those above it.
struct Setting {
  Box monitor;
  Box workspace;
  bool is_in_scratchpad = false;
  bool is_floating = false;
  bool is_fullscreen = false;
};

Box client_area_of(const Json& node, const Setting& setting) {
  const Box outer = box_of(node, "rect");
  const Box inner = box_of(node, "window_rect");
  // sway counts a top border even where it draws none: under a tab, or at an edge whose borders are hidden.
  const double room = outer.height - inner.height;
  const bool lacks_top = room < 2 * inner.y && (outer.y == setting.workspace.y || box_of(node, "deco_rect").height > 0);
  const double top = lacks_top ? 0 : std::clamp(room, 0.0, inner.y);
  return {outer.x + inner.x, outer.y + top, inner.width, inner.height};
}

TreeWindow window_of(const Json& node, const Setting& setting) {
  const Json& x11 = member(node, "window_properties");
  const auto x11_id = static_cast<WindowId>(number_of(node, "window"));
  const auto container = static_cast<WindowSerial>(number_of(node, "id"));
  const double title_bar = setting.is_fullscreen ? 0 : box_of(node, "deco_rect").height;
  const Box outer = box_of(node, "rect");
  WindowFacts facts{.id = x11_id != 0 ? x11_id : first_native_id + container,
                    .serial = container,
                    .owner = static_cast<WindowId>(number_of(x11, "transient_for")),
                    .title = text_of(node, "name"),
                    .process = static_cast<std::uint32_t>(number_of(node, "pid")),
                    .application = x11_id != 0 ? text_of(x11, "class") : text_of(node, "app_id"),
                    .client = client_area_of(node, setting),
                    .frame = {outer.x, outer.y - title_bar, outer.width, outer.height + title_bar},
                    .is_listed = true,
                    .is_shown = is_set(node, "visible"),
                    .has_focus = is_set(node, "focused")};
  if (setting.is_fullscreen) facts.state = WindowState::Maximized;
  if (setting.is_in_scratchpad) facts.state = WindowState::Minimized;
  return {.facts = std::move(facts),
          .monitor = setting.monitor,
          .is_floating = setting.is_floating,
          .is_fullscreen = setting.is_fullscreen,
          .may_be_unplaced = text_of(node, "border") == "none" && number_of(node, "current_border_width") == 0};
}

void gather_windows(const Json& node, Setting setting, std::vector<TreeWindow>& bottom_first) {
  if (text_of(node, "type") == "output") {
    setting.monitor = box_of(node, "rect");
  } else if (text_of(node, "type") == "workspace") {
    setting.workspace = box_of(node, "rect");
    setting.is_in_scratchpad = text_of(node, "name") == "__i3_scratch";
  } else if (number_of(node, "fullscreen_mode") != 0) {
    setting.is_fullscreen = true;
  }
  if (node.contains("shell")) bottom_first.push_back(window_of(node, setting));
  for (const Json& child : member(node, "nodes")) gather_windows(child, setting, bottom_first);
  setting.is_floating = true;
  for (const Json& child : member(node, "floating_nodes")) gather_windows(child, setting, bottom_first);
}

std::array<Box, 4> edges_outside(const Box& inner, const Box& outer) {
  std::array depths{inner.y - outer.y, outer.y + outer.height - inner.y - inner.height, inner.x - outer.x,
                    outer.x + outer.width - inner.x - inner.width};
  // What all four have is the gap round the tiles.
  const double gap = std::ranges::min(depths);
  for (double& depth : depths) depth -= gap;
  const auto [top, bottom, left, right] = depths;
  return {{{outer.x, outer.y, outer.width, top},
           {outer.x, outer.y + outer.height - bottom, outer.width, bottom},
           {outer.x, outer.y, left, outer.height},
           {outer.x + outer.width - right, outer.y, right, outer.height}}};
}

}  // namespace

Box box_of(const Json& node, const char* name) {
  const Json& box = member(node, name);
  return {number_of(box, "x"), number_of(box, "y"), number_of(box, "width"), number_of(box, "height")};
}

std::vector<WindowFacts> bars_in(const Json& tree, std::span<const TreeWindow> windows) {
  std::vector<WindowFacts> bars;
  for (const Json& output : member(tree, "nodes")) {
    const Box monitor = box_of(output, "rect");
    const auto fills_it = [&](const TreeWindow& window) {
      return window.is_fullscreen && window.facts.is_shown &&
             (window.monitor == monitor || window.facts.frame.width > window.monitor.width ||
              window.facts.frame.height > window.monitor.height);
    };
    if (std::ranges::any_of(windows, fills_it)) continue;
    for (const Json& workspace : member(output, "nodes")) {
      if (text_of(workspace, "name") != text_of(output, "current_workspace")) continue;
      for (const Box& edge : edges_outside(box_of(workspace, "rect"), monitor)) {
        if (edge.width > 0 && edge.height > 0)
          bars.push_back({.id = first_bar_id + bars.size(), .client = edge, .frame = edge, .is_shown = true});
      }
    }
  }
  return bars;
}

std::vector<TreeWindow> windows_in(const Json& tree) {
  std::vector<TreeWindow> windows;
  gather_windows(tree, {}, windows);
  std::ranges::reverse(windows);
  // A floating window may hang over another monitor's tiles. One that a fullscreen window hides is not shown.
  std::ranges::stable_partition(windows,
                                [](const TreeWindow& each) { return each.is_floating && !each.is_fullscreen; });
  return windows;
}

}  // namespace sindarin::wayland::sway
