#include "desktop/windows.hpp"

#include <algorithm>
#include <span>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"

namespace sindarin {
namespace {

std::string titles_of(std::span<const WindowInfo> windows) {
  constexpr std::size_t most_shown = 12;
  std::string text;
  for (const WindowInfo& window : windows.first(std::min(windows.size(), most_shown)))
    add_to_list(text, in_quotes(window.title));
  return windows.size() > most_shown ? text + ", …" : text;
}

std::optional<WindowInfo> active_among(Windows& windows, std::vector<WindowInfo> candidates) {
  const auto active = std::ranges::find(candidates, windows.active().value_or(WindowInfo{}).id, &WindowInfo::id);
  if (active != candidates.end()) return *active;
  // One of their dialogs may be in front.
  std::erase_if(candidates, [&](const WindowInfo& window) { return !windows.has_focus(window.id); });
  return candidates.size() == 1 ? std::optional(candidates.front()) : std::nullopt;
}

}  // namespace

std::vector<WindowInfo> matching(std::vector<WindowInfo> windows, std::string_view wanted) {
  if (wanted.empty()) throw Failure(msg::empty_title());
  // A script has no way to hold a no-break space, which browsers put in their titles.
  const auto plain = [](std::string_view title) { return composed(with_plain_spaces(title)); };
  const std::string exact = plain(wanted);
  const auto differs = [&](const WindowInfo& window) { return plain(window.title) != exact; };
  if (!std::ranges::all_of(windows, differs)) {
    std::erase_if(windows, differs);
    return windows;
  }
  const std::string part = fold_case(exact);
  std::erase_if(windows, [&](const WindowInfo& window) {
    return fold_case(plain(window.title)).find(part) == std::string::npos;
  });
  return windows;
}

WindowInfo find_window(Windows& windows, std::string_view wanted) {
  const std::vector<WindowInfo> all = windows.list();
  const std::vector<WindowInfo> matches = matching(all, wanted);
  if (matches.size() == 1) return matches.front();
  if (matches.empty())
    throw Failure(msg::no_such_window(in_quotes(wanted)),
                  all.empty() ? msg::no_windows_open() : msg::open_windows(titles_of(all)));
  const std::string& title = matches.front().title;
  const bool are_twins = std::ranges::all_of(matches, [&](const WindowInfo& window) { return window.title == title; });
  if (const std::optional<WindowInfo> active = are_twins ? active_among(windows, matches) : std::nullopt)
    return *active;
  throw Failure(msg::several_windows(in_quotes(wanted), titles_of(matches)),
                are_twins ? msg::activate_one_twin(title) : msg::give_whole_title());
}

void require_window_region(const Region& region) {
  constexpr Region positions{.x = -32'000, .y = -32'000, .width = 64'001, .height = 64'001};
  constexpr Region sizes{.x = 1, .y = 1, .width = 16'384, .height = 16'384};
  if (!positions.contains(region.corner()) || !sizes.contains({.x = region.width, .y = region.height}))
    throw Failure(msg::bad_window_region(to_text(region)), msg::region_is_size());
}

}  // namespace sindarin
