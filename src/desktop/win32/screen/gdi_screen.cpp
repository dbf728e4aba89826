#include "desktop/win32/screen/gdi_screen.hpp"

#include <algorithm>
#include <bit>

#include "desktop/unavailable.hpp"
#include "desktop/win32/access/access.hpp"
#include "desktop/win32/access/coordinates.hpp"
#include "desktop/win32/access/messages.hpp"
#include "desktop/win32/screen/messages.hpp"

namespace sindarin::win32 {

std::span<const Region> GdiScreen::monitors() {
  if (steady_now() < monitors_fresh_until_) return monitors_;
  monitors_.clear();
  const auto add = [](HMONITOR /*monitor*/, HDC /*context*/, RECT* area, LPARAM list) -> BOOL {
    std::bit_cast<std::vector<Region>*>(list)->push_back(to_region(*area));
    return TRUE;
  };
  EnumDisplayMonitors(nullptr, nullptr, add, std::bit_cast<LPARAM>(&monitors_));
  if (monitors_.empty()) throw DesktopUnavailable(msg::desktop_locked());
  std::ranges::stable_partition(monitors_, [](const Region& monitor) { return monitor.contains(Point{}); });
  monitors_fresh_until_ = steady_now() + std::chrono::milliseconds(250);
  return monitors_;
}

Color GdiScreen::pixel(Point point) {
  return Color::unpack(*grab(Region{.width = 1, .height = 1}.at(point)).pixels);
}

void GdiScreen::make_room_for(const Region& region) {
  if (region.width <= pixels_.width && region.height <= pixels_.height) return;
  const POINT size = from_point({std::max(region.width, pixels_.width), std::max(region.height, pixels_.height)});
  if (!canvas_) canvas_.reset(CreateCompatibleDC(nullptr));
  // A negative height puts the top row first.
  const BITMAPINFO format{.bmiHeader = {.biSize = sizeof(BITMAPINFOHEADER),
                                        .biWidth = size.x,
                                        .biHeight = -size.y,
                                        .biPlanes = 1,
                                        .biBitCount = 32,
                                        .biCompression = BI_RGB}};
  void* memory = nullptr;
  HBITMAP larger = CreateDIBSection(canvas_.get(), &format, DIB_RGB_COLORS, &memory, nullptr, 0);
  if (larger == nullptr) throw Failure(msg::screen_refused(describe_error(GetLastError())));
  SelectObject(canvas_.get(), larger);
  bitmap_.reset(larger);
  pixels_ = {.pixels = static_cast<const std::uint32_t*>(memory), .width = size.x, .height = size.y, .stride = size.x};
}

ImageView GdiScreen::grab(const Region& region) {
  make_room_for(region);
  const POINT corner = from_point(region.corner());
  const POINT size = from_point({region.width, region.height});
  HDC screen = GetDC(nullptr);
  const bool is_copied =
      screen != nullptr && BitBlt(canvas_.get(), 0, 0, size.x, size.y, screen, corner.x, corner.y, SRCCOPY) != 0;
  const DWORD error = GetLastError();
  ReleaseDC(nullptr, screen);
  GdiFlush();
  board_.end_read();
  // Asked afterwards, since a prompt that comes up during the copy may leave it black.
  if (is_desktop_locked()) throw ScreenHidden(msg::desktop_locked(), msg::keep_desktop_unlocked());
  if (!is_copied) throw ScreenHidden(msg::screen_refused(describe_error(error)), msg::keep_desktop_unlocked());
  return pixels_.part(region.at({}));
}

}  // namespace sindarin::win32
