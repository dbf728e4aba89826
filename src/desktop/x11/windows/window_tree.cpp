#include "desktop/x11/windows/window_tree.hpp"

#include <algorithm>
#include <ranges>

#include "desktop/x11/connection/overlay_list.hpp"

namespace sindarin::x11 {
namespace {

bool is_popup(const Connection& connection, xcb_window_t window) {
  const auto attributes =
      connection.try_reply(xcb_get_window_attributes_reply, xcb_get_window_attributes(connection.get(), window));
  return attributes && attributes->override_redirect != 0;
}

bool is_dialog_of(const Connection& connection, xcb_window_t owner, xcb_window_t window) {
  constexpr int most_links = 16;  // They can form a ring.
  for (int link = 0; link < most_links && window != owner; ++link) {
    const std::vector<xcb_window_t> parent = connection.numbers_property(window, "WM_TRANSIENT_FOR");
    if (!parent.empty() && parent.front() != XCB_NONE && parent.front() != connection.root()) {
      window = parent.front();
      continue;
    }
    // A dialog that names no window belongs to all of its program's.
    return is_same_program(connection, owner, window) &&
           (!parent.empty() || std::ranges::count(connection.numbers_property(window, "_NET_WM_WINDOW_TYPE"),
                                                  connection.atom("_NET_WM_WINDOW_TYPE_DIALOG")) > 0);
  }
  return window == owner;
}

}  // namespace

bool is_same_program(const Connection& connection, xcb_window_t one, xcb_window_t other) {
  return ((one ^ other) & ~xcb_get_setup(connection.get())->resource_id_mask) == 0;
}

std::vector<xcb_window_t> children_of(const Connection& connection, xcb_window_t window) {
  const auto tree = connection.try_reply(xcb_query_tree_reply, xcb_query_tree(connection.get(), window));
  if (!tree) return {};
  const auto children = items(xcb_query_tree_children(tree.get()), tree->children_len);
  return {children.begin(), children.end()};
}

std::vector<ShownWindow> shown_children_of_root(const Connection& connection) {
  const std::vector<xcb_window_t> children = children_of(connection, connection.root());
  std::vector<xcb_get_window_attributes_cookie_t> asked;
  asked.reserve(children.size());
  for (const xcb_window_t child : children) asked.push_back(xcb_get_window_attributes(connection.get(), child));
  std::vector<ShownWindow> shown;
  for (std::size_t i = 0; i < children.size(); ++i) {
    const auto attributes = connection.try_reply(xcb_get_window_attributes_reply, asked[i]);
    if (!attributes || attributes->map_state != XCB_MAP_STATE_VIEWABLE) continue;
    if (attributes->override_redirect != 0 && !connection.numbers_property(children[i], overlay_mark).empty()) continue;
    shown.push_back(
        {.id = children[i],
         .is_popup = attributes->override_redirect != 0 || attributes->_class == XCB_WINDOW_CLASS_INPUT_ONLY});
  }
  return shown;
}

std::vector<xcb_window_t> with_ancestors(const Connection& connection, xcb_window_t window) {
  std::vector<xcb_window_t> chain;
  while (window != XCB_NONE && window != connection.root()) {
    chain.push_back(window);
    const auto tree = connection.try_reply(xcb_query_tree_reply, xcb_query_tree(connection.get(), window));
    window = tree ? tree->parent : XCB_NONE;
  }
  return chain;
}

xcb_window_t window_at(const Connection& connection, Point point) {
  for (xcb_window_t window = connection.root();;) {
    const auto inside = connection.try_reply(
        xcb_translate_coordinates_reply,
        xcb_translate_coordinates(connection.get(), connection.root(), window, static_cast<std::int16_t>(point.x),
                                  static_cast<std::int16_t>(point.y)));
    if (!inside || inside->child == XCB_NONE) return window;
    window = inside->child;
  }
}

Focus find_focus(const Connection& connection) {
  const xcb_window_t focus = connection.reply(xcb_get_input_focus_reply, xcb_get_input_focus(connection.get()))->focus;
  if (focus != XCB_INPUT_FOCUS_POINTER_ROOT && focus != connection.root()) return {.window = focus};
  const auto pointer =
      connection.reply(xcb_query_pointer_reply, xcb_query_pointer(connection.get(), connection.root()));
  return {.window = window_at(connection, {.x = pointer->root_x, .y = pointer->root_y}), .follows_pointer = true};
}

xcb_window_t part_holding(const Connection& connection, xcb_window_t owner, xcb_window_t window) {
  if (window == owner) return owner;
  const std::vector<xcb_window_t> chain = with_ancestors(connection, window);
  if (chain.empty()) return XCB_NONE;
  if (std::ranges::count(chain, owner) > 0) return owner;
  if (is_same_program(connection, owner, chain.back()) && is_popup(connection, chain.back())) return chain.back();
  const auto dialog =
      std::ranges::find_if(chain, [&](xcb_window_t each) { return is_dialog_of(connection, owner, each); });
  return dialog != chain.end() ? *dialog : XCB_NONE;
}

bool shows_the_top_popup(const Connection& connection, xcb_window_t owner) {
  const std::vector<ShownWindow> shown = shown_children_of_root(connection);
  for (const ShownWindow& window : shown | std::views::reverse) {
    if (window.is_popup) return is_same_program(connection, owner, window.id);
  }
  return false;
}

bool is_covered(const Connection& connection, xcb_window_t window) {
  const auto area_of = [&](xcb_window_t top) {
    const auto size = connection.try_reply(xcb_get_geometry_reply, xcb_get_geometry(connection.get(), top));
    return size ? Region{.x = size->x, .y = size->y, .width = size->width, .height = size->height} : Region{};
  };
  const std::vector<xcb_window_t> chain = with_ancestors(connection, window);
  const std::vector<ShownWindow> shown = shown_children_of_root(connection);
  const auto own = chain.empty() ? shown.end() : std::ranges::find(shown, chain.back(), &ShownWindow::id);
  if (own == shown.end()) return true;
  const Region area = area_of(own->id);
  return std::any_of(own + 1, shown.end(), [&](const ShownWindow& above) {
    return !above.is_popup && !overlap(area, area_of(above.id)).empty();
  });
}

bool is_below_a_popup(const Connection& connection, xcb_window_t owner) {
  const std::vector<ShownWindow> shown = shown_children_of_root(connection);
  return std::any_of(std::ranges::find(shown, with_ancestors(connection, owner).back(), &ShownWindow::id), shown.end(),
                     [&](const ShownWindow& window) {
                       if (!window.is_popup || is_same_program(connection, owner, window.id)) return false;
                       // Window managers keep a speck of their own up there.
                       const auto size =
                           connection.try_reply(xcb_get_geometry_reply, xcb_get_geometry(connection.get(), window.id));
                       return size && size->width > 1 && size->height > 1;
                     });
}

}  // namespace sindarin::x11
