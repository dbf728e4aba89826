#include "desktop/wayland/parts/key_receiver.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text/text.hpp"
#include "desktop/wayland/parts/messages.hpp"
#include "desktop/x11/windows/window_tree.hpp"

namespace sindarin::wayland {
namespace {

// On Wayland, Chromium and all that is built on it drop a key that USB has no name for. Of the keys that layouts leave
// unused, these have one: three for Japanese, and F13 to F24.
bool has_a_usb_name(xkb::KeyCode code) {
  return code == 93 || code == 97 || code == 132 || (code >= 191 && code <= 202);
}

// Or another browser or an Electron program, which all have this file. It may be in a sandbox.
bool is_chromium(std::uint32_t process) {
  const std::filesystem::path facts = "/proc/" + std::to_string(process);
  std::error_code unseen;
  const std::filesystem::path folder = read_symlink(facts / "exe", unseen).parent_path();
  return exists(facts / "root" / folder.relative_path() / "chrome_100_percent.pak", unseen);
}

}  // namespace

WindowId KeyReceiver::x11_focus() {
  for (const WindowFacts& window : compositor_.windows().windows()) {
    if (window.has_focus && is_x11_window(window.id)) return window.id;
  }
  return 0;
}

bool KeyReceiver::has_taken_focus() {
  const WindowId window = x11_focus();
  const auto now = std::chrono::steady_clock::now();
  // Some never do, and get their keys by a grab.
  if (std::exchange(awaited_, window) != window) awaited_until_ = now + std::chrono::seconds(3);
  if (window == 0 || now >= awaited_until_) return true;
  const x11::Focus focus = x11::find_focus(xwayland());
  if (focus.follows_pointer || std::ranges::count(x11::with_ancestors(xwayland(), focus.window), window) == 0)
    return false;
  awaited_until_ = now;
  return true;
}

bool KeyReceiver::is_wine() {
  if (!is_x11()) return false;
  if (!wine_) {
    wine_.emplace(display_, xwayland());
    wine_->note_sent(sent_before_wine_, false);
  }
  return wine_->has_focus();
}

std::vector<xkb::KeyCode> KeyReceiver::heard_among(const std::vector<xkb::KeyCode>& spare_codes) {
  const bool is_native = !is_x11();
  const xkb::KeyCodes unheard = is_wine() ? x11::WinePace::unheard_codes() : xkb::KeyCodes();
  std::vector<xkb::KeyCode> heard;
  std::ranges::copy_if(spare_codes, std::back_inserter(heard),
                       [&](xkb::KeyCode code) { return is_native ? has_a_usb_name(code) : !unheard[code]; });
  return heard;
}

void KeyReceiver::require_readable(char32_t character) {
  if (character <= 0xFFFF || is_x11()) return;
  for (const WindowFacts& window : compositor_.windows().windows()) {
    if (window.has_focus && is_chromium(window.process))
      throw Failure(msg::chromium_drops(in_quotes(to_utf8({&character, 1}))), msg::paste_it_instead());
  }
}

bool KeyReceiver::may_send(bool differs) {
  if (differs && !is_wine()) return true;
  return !wine_ || wine_->may_send(differs);
}

void KeyReceiver::note_sent(std::size_t strokes, bool differs) {
  // Only the latest can still be on their way.
  constexpr std::size_t most_counted = 200;
  sent_before_wine_ = std::min(sent_before_wine_ + strokes, most_counted);
  if (wine_) wine_->note_sent(strokes, differs);
}

}  // namespace sindarin::wayland
