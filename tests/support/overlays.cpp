#include "support/overlays.hpp"

#include <algorithm>

#include "desktop/x11/connection/connection.hpp"

namespace sindarin::test {
namespace {

std::string geometry_of(const Region& region) {
  return std::to_string(region.width) + "x" + std::to_string(region.height) + "+" + std::to_string(region.x) + "+" +
         std::to_string(region.y);
}

}  // namespace

std::vector<Region> popups_on(const XServer& server) {
  const x11::Connection connection({.name = server.display()});
  xcb_connection_t* const x = connection.get();
  const auto tree = connection.reply(xcb_query_tree_reply, xcb_query_tree(x, connection.root()));
  std::vector<Region> popups;
  for (const xcb_window_t child : x11::items(xcb_query_tree_children(tree.get()), tree->children_len)) {
    const auto facts = connection.try_reply(xcb_get_window_attributes_reply, xcb_get_window_attributes(x, child));
    const auto size = connection.try_reply(xcb_get_geometry_reply, xcb_get_geometry(x, child));
    if (facts && size && facts->override_redirect != 0 && facts->map_state == XCB_MAP_STATE_VIEWABLE &&
        size->width > 1 && size->x >= 0 && size->width < connection.screen().width_in_pixels)
      popups.push_back({size->x, size->y, size->width, size->height});
  }
  return popups;
}

std::string text_on_screen(const XServer& server, const Region& region) {
  const Folder folder;
  const std::string picture = folder.path() / "text.png";
  server.run_tool(
      {"import", "-silent", "-window", "root", "-crop", geometry_of(region), "+repage", "-resize", "300%", picture});
  std::string text =
      Process({"tesseract", picture, "-", "-l", "eng+spa", "--psm", "6"}, {.environment = {{"OMP_THREAD_LIMIT", "1"}}})
          .wait()
          .output;
  std::ranges::replace(text, '\n', ' ');
  return text;
}

std::string text_of_popups(const XServer& server) {
  std::string text;
  for (const Region& popup : popups_on(server)) {
    if (std::min(popup.width, popup.height) > 12)
      text += text_on_screen(server, {popup.x + 7, popup.y + 2, popup.width - 9, popup.height - 4});
  }
  return text;
}

std::string color_on_screen(const XServer& server, Point point) {
  const std::string listing = server.run_tool({"import", "-silent", "-window", "root", "-depth", "8", "-crop",
                                               geometry_of({point.x, point.y, 1, 1}), "-type", "TrueColor", "txt:-"});
  return listing.substr(listing.rfind('#'), 7);
}

}  // namespace sindarin::test
