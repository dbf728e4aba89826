#include "desktop/wayland/sway/resizing.hpp"

#include <cmath>

namespace sindarin::wayland::sway {
namespace {

constexpr std::chrono::seconds longest_lag(5);

std::string as_pair(double first, double second) {
  return std::to_string(std::llround(first)) + " px " + std::to_string(std::llround(second)) + " px";
}

bool has_size_of(const Box& one, const Box& other) {
  return one.width == other.width && one.height == other.height;
}

}  // namespace

std::string moving_to(double x, double y) {
  return "move absolute position " + as_pair(x, y);
}

std::string placing_of(const WindowFacts& window, const Box& client) {
  const Box& inner = window.client;
  const Box& outer = window.frame;
  return "resize set " +
         as_pair(client.width + outer.width - inner.width, client.height + outer.height - inner.height) + ", " +
         moving_to(client.x + outer.x - inner.x, client.y + outer.y - inner.y);
}

void Resizing::begin(const TreeWindow& before, const Box& normal) {
  constexpr std::size_t most_remembered = 16;
  if (!normal_place_of(before)) earlier_.clear();
  earlier_.insert(earlier_.begin(), {before.facts.client, before.monitor, normal});
  earlier_.resize(std::min(earlier_.size(), most_remembered));
  window_ = before.facts.id;
  normal_ = normal;
  corrections_ = 0;
  next_correction_ = std::chrono::steady_clock::now();
  until_ = next_correction_ + longest_lag;
}

std::optional<Box> Resizing::normal_place_of(const TreeWindow& window) const {
  if (window.facts.id != window_ || std::chrono::steady_clock::now() > until_) return std::nullopt;
  const Box& now = window.facts.client;
  const auto is_its_size = [&now](const Box& box) { return has_size_of(box, now); };
  // Any other size is its program's own choice, or the user's.
  const bool is_astray = !is_its_size(normal_) && std::ranges::any_of(earlier_, is_its_size);
  return window.facts.state != WindowState::Normal || is_astray ? normal_ : now;
}

std::optional<std::string> Resizing::correction_for(const TreeWindow& window) {
  // Its program may insist on a size.
  constexpr int most_corrections = 5;
  constexpr std::chrono::milliseconds first_pause(100);
  const std::optional<Box> normal = normal_place_of(window);
  const Time now = std::chrono::steady_clock::now();
  if (!normal || !window.is_floating || window.facts.state == WindowState::Minimized ||
      corrections_ == most_corrections || now < next_correction_ ||
      has_size_of(window.facts.client, window.is_fullscreen ? window.monitor : *normal))
    return std::nullopt;
  next_correction_ = now + (first_pause * (1 << corrections_++));
  until_ = now + longest_lag;
  return window.is_fullscreen ? "fullscreen enable" : placing_of(window.facts, *normal);
}

}  // namespace sindarin::wayland::sway
