#include "desktop/wayland/kwin/screenshots.hpp"

#include <algorithm>

#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr const char* screenshot_path = "/org/kde/KWin/ScreenShot2";

std::uint32_t field_of(const std::vector<std::string>& dictionary, std::string_view name) {
  const auto found = std::ranges::find(dictionary, name);
  return dictionary.end() - found > 1 ? to_number(found[1]) : 0;
}

}  // namespace

bool offers_screenshots(KwinBus& bus) {
  const Ticket asked = bus.start({kwin_service, screenshot_path, "org.freedesktop.DBus.Introspectable", "Introspect"});
  return bus.outcome_of(asked).error.empty();
}

void Screenshots::read_pixels(const posix::Descriptor& pipe) {
  std::span<std::byte> rest = std::as_writable_bytes(std::span(image_.pixels));
  while (!rest.empty()) {
    bus_.patience().insist_on(
        [&](std::chrono::milliseconds time) { return wire::is_readable_within(pipe.get(), time); });
    const ssize_t got = TEMP_FAILURE_RETRY(read(pipe.get(), rest.data(), rest.size()));
    if (got <= 0) throw DesktopUnavailable(msg::kwin_picture_unreadable());
    rest = rest.subspan(static_cast<std::size_t>(got));
  }
}

void Screenshots::capture(const char* method, std::vector<BusValue> arguments) {
  posix::Pipe pipe;
  constexpr int largest_usual_pipe = 1 << 20;
  fcntl(pipe.reader.get(), F_SETPIPE_SZ, largest_usual_pipe);
  arguments.insert(arguments.end(), {BusValue::options({"native-resolution"}), BusValue::file(pipe.writer)});
  const Ticket asked = bus_.start({kwin_service, screenshot_path, "org.kde.KWin.ScreenShot2", method}, arguments);
  pipe.writer.close();
  if (bus_.outcome_of(asked).error.ends_with(".UnknownObject")) throw DesktopUnavailable(msg::kwin_no_screenshots());
  const std::vector<std::string> told = bus_.answer_to(asked);

  // These are QImage's RGB32, ARGB32 and premultiplied ARGB32.
  const std::uint32_t format = field_of(told, "format");
  const std::int64_t width = field_of(told, "width");
  const std::int64_t height = field_of(told, "height");
  if (format < 4 || format > 6 || field_of(told, "stride") != width * 4)
    throw DesktopUnavailable(msg::kwin_picture_unreadable());
  if (image_.width != width || image_.height != height) image_ = Image::filled(width, height, opaque);
  read_pixels(pipe.reader);
}

ImageView Screenshots::grab(std::size_t monitor, const Region& region) {
  const Monitor& facts = monitors_.monitors()[monitor];
  // An area is in KWin's units, and is resampled unless they are pixels.
  const bool is_scaled = facts.scale != 1;
  if (is_scaled) {
    capture("CaptureScreen", {BusValue::of(facts.name)});
  } else {
    capture("CaptureArea", {BusValue::int32(facts.x + region.x), BusValue::int32(facts.y + region.y),
                            BusValue::uint32(region.width), BusValue::uint32(region.height)});
  }
  // At a scale that does not divide the monitor's size, KWin resamples that too.
  const bool is_exact = is_scaled ? image_.width == facts.width && image_.height == facts.height
                                  : image_.width == region.width && image_.height == region.height;
  if (!is_exact) throw DesktopUnavailable(msg::kwin_picture_resized(facts.name));
  return is_scaled ? image_.view().part(region) : image_.view();
}

}  // namespace sindarin::wayland::kwin
