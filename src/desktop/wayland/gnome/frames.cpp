#include "desktop/wayland/gnome/frames.hpp"

#include <algorithm>

#include "desktop/screen.hpp"
#include "desktop/wayland/gnome/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"

namespace sindarin::wayland::gnome {
namespace {

// Copies the part of that row which differs, and gives it.
Region update_row(Image& image, std::int64_t y, std::span<const std::uint32_t> row) {
  const std::span<std::uint32_t> old(&image.pixel({.x = 0, .y = y}), row.size());
  if (std::memcmp(old.data(), row.data(), row.size_bytes()) == 0) return {};
  const auto first = std::ranges::mismatch(row, old).in1;
  const auto end = std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first.base();
  std::copy(first, end, old.begin() + (first - row.begin()));
  return {first - row.begin(), y, end - first, 1};
}

}  // namespace

Frames::Frames(std::span<const Monitor> monitors, Stop& stop) : stop_(stop) {
  for (const Monitor& monitor : monitors) pictures_.push_back({.image = {monitor.width, monitor.height}});
}

void Frames::show(std::size_t monitor, ImageView frame) {
  const std::scoped_lock lock(mutex_);
  auto& [image, changes] = pictures_.at(monitor);
  if (frame.width != image.width || frame.height != image.height) {
    stop_.lose_desktop(msg::monitors_changed());
    return;
  }
  const bool is_first = image.pixels.empty();
  image.pixels.resize(static_cast<std::size_t>(image.width * image.height));
  Region band;
  for (std::int64_t y = 0; y <= image.height; ++y) {
    const Region row =
        y < image.height ? update_row(image, y, {frame.row(y), static_cast<std::size_t>(frame.width)}) : Region{};
    band = enclosing(band, row);
    if (row.empty() && !band.empty()) add_change(changes, std::exchange(band, {}));
  }
  if (is_first) changes.clear();
  has_frame_.notify_all();
  if (!changes.empty() && std::exchange(is_change_news_, false)) stop_.ring();
}

void Frames::await_first_frame(std::unique_lock<std::mutex>& lock, const Picture& picture) {
  using namespace std::chrono_literals;
  const auto give_up = std::chrono::steady_clock::now() + 20s;
  while (!has_frame_.wait_for(lock, 5ms, [&] { return !picture.image.pixels.empty(); })) {
    lock.unlock();
    check_for_stop();
    if (stop_.cause() == StopCause::DesktopLost) throw DesktopUnavailable(stop_.why_desktop_is_lost());
    if (std::chrono::steady_clock::now() > give_up)
      throw DesktopUnavailable(msg::gnome_gives_no_picture(), msg::gnome_needs_pipewire());
    lock.lock();
  }
}

ImageView Frames::grab(std::size_t monitor, const Region& region) {
  std::unique_lock lock(mutex_);
  await_first_frame(lock, pictures_.at(monitor));
  const ImageView part = pictures_.at(monitor).image.view().part(region);
  grabbed_.clear();
  for (std::int64_t y = 0; y < part.height; ++y) grabbed_.insert(grabbed_.end(), part.row(y), part.row(y) + part.width);
  return {.pixels = grabbed_.data(), .width = part.width, .height = part.height, .stride = part.width};
}

std::vector<ScreenPort::Change> Frames::take_changes() {
  std::unique_lock lock(mutex_);
  std::vector<Change> all;
  for (std::size_t monitor = 0; monitor < pictures_.size(); ++monitor) {
    await_first_frame(lock, pictures_[monitor]);
    for (const Region& region : std::exchange(pictures_[monitor].changes, {})) all.push_back({monitor, region});
  }
  is_change_news_ = true;
  return all;
}

}  // namespace sindarin::wayland::gnome
