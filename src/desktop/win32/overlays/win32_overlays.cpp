#include "desktop/win32/overlays/win32_overlays.hpp"

#include <dwmapi.h>

#include <algorithm>

#include "desktop/unavailable.hpp"
#include "desktop/win32/access/window_facts.hpp"

namespace sindarin::win32 {
namespace {

using namespace std::chrono_literals;

// An earlier one takes the request too, and then shows a black box in the window's place.
bool can_leave_windows_out() {
  OSVERSIONINFOW version{.dwOSVersionInfoSize = sizeof version};
  return !is_wine() && GetVersionExW(&version) != 0 && version.dwBuildNumber >= 19041;
}

}  // namespace

void Win32Overlays::adopt(WindowId window) {
  HWND own = to_window(window);
  const BOOL is_still = TRUE;
  DwmSetWindowAttribute(own, DWMWA_TRANSITIONS_FORCEDISABLED, &is_still, sizeof is_still);
  constexpr DWORD exclude_from_capture = 0x11;
  shows_in_reads_[own] = !can_leave_windows_out() || SetWindowDisplayAffinity(own, exclude_from_capture) == 0;
}

bool Win32Overlays::claim(WindowId window, const Region& place, Duration calm) {
  HWND own = to_window(window);
  const bool shows = shows_in_reads_.at(own);
  const auto held = claims_.find(own);
  // Where it only grows, it leaves nothing to be drawn again.
  const bool stays = held != claims_.end() && overlap(held->second.place, place) == held->second.place;
  std::optional<std::size_t> slot;
  board_.use([&](OverlayBoard::Page& page) {
    const auto is_in_the_way = [&, since = steady_now() - calm](const OverlayBoard::Read& read) {
      return read.until > since && !overlap(read.region, place).empty();
    };
    if (shows && std::ranges::any_of(page.reads, is_in_the_way)) return;
    auto* const entry = stays ? &page.overlays.at(held->second.slot)
                              : std::ranges::find_if(page.overlays, [](const OverlayBoard::Overlay& each) {
                                  return IsWindow(each.window) == 0;
                                });
    if (entry == page.overlays.end()) return;
    *entry = {.window = own, .place = place, .shows_in_reads = shows};
    slot = entry - page.overlays.begin();
  });
  if (!slot) return false;
  if (!stays) release(window);
  claims_[own] = {.slot = *slot, .place = place};
  return true;
}

Image Win32Overlays::look_at(const Region& place) try {
  const Region shown = overlap(place, screen_.bounds());
  return shown.empty() ? Image{} : Image::opaque_copy(screen_.grab(shown));
} catch (const DesktopUnavailable&) {
  return {};
}

void Win32Overlays::free_slot(std::size_t slot) {
  board_.use([slot](OverlayBoard::Page& page) { page.overlays.at(slot) = {}; });
}

void Win32Overlays::release(WindowId window) {
  const auto claim = claims_.extract(to_window(window));
  if (!claim) return;
  const auto [slot, place] = claim.mapped();
  if (shows_in_reads_.at(claim.key())) {
    left_.push_back({.slot = slot, .place = place, .since = steady_now(), .looks = look_at(place)});
  } else {
    free_slot(slot);
  }
}

std::vector<Region> Win32Overlays::claims_of_others() {
  std::vector<Region> places;
  board_.use([&](OverlayBoard::Page& page) {
    for (const OverlayBoard::Overlay& overlay : page.overlays) {
      if (IsWindow(overlay.window) != 0 && !shows_in_reads_.contains(overlay.window)) places.push_back(overlay.place);
    }
  });
  return places;
}

// It has changed and come to rest. A game may never rest, and a program that hangs never draws.
bool Win32Overlays::is_drawn_again(Left& left) {
  const Duration now = steady_now();
  Image looks = look_at(left.place);
  const bool has_changed = looks != left.looks;
  left.looks = std::move(looks);
  if (has_changed && !left.first_change) left.first_change = now;
  if (!left.first_change) return now - left.since > 1s;
  return now - *left.first_change > (has_changed ? 250ms : 40ms);
}

Duration Win32Overlays::keep_up() {
  std::erase_if(left_, [this](Left& left) {
    if (!is_drawn_again(left)) return false;
    free_slot(left.slot);
    return true;
  });
  // Among windows that stay on top, such as a full-screen game's, the last to be raised is in front.
  if (steady_now() >= next_raise_) {
    next_raise_ = steady_now() + 500ms;
    for (const auto& [window, claim] : claims_)
      SetWindowPos(window, HWND_TOPMOST, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE);
  }
  const auto must_make_way = [this](const auto& claim) { return shows_in_reads_.at(claim.first); };
  if (!left_.empty() || std::ranges::any_of(claims_, must_make_way)) return 15ms;
  return claims_.empty() ? forever : 500ms;
}

}  // namespace sindarin::win32
