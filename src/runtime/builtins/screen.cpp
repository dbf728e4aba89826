#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "vision/image_file.hpp"

namespace sindarin {
namespace {

Region screen(Host& host) {
  return host.services.eyes.field();
}

bool are_near(Color one, Color other, std::int64_t tolerance) {
  return is_near(one, other, channel_tolerance(tolerance));
}

SharedImage load_image(Host& host, native::Name written) {
  const std::filesystem::path path = host.path_of(written);
  host.services.data_files.await_writes();
  const std::filesystem::path file = host.find_file(written).value_or(path);
  SharedImage image = host.services.pictures.load(file);
  if (Sights* const sights = host.services.settings.sights) sights->note_file(image, file);
  return image;
}

SharedImage capture(Host& host, const Region& region) {
  return share_image(Image::opaque_copy(host.services.eyes.grab(region)));
}

void screenshot(Host& host, native::Name path, std::optional<Region> region) {
  const std::string png = vision::encode_png(host.services.eyes.grab(region));
  host.write(path,
             [&](const std::filesystem::path& place) { return host.services.desktop.outside.write_file(place, png); });
}

}  // namespace

void declare_screen_builtins(const Declarations& declare) {
  constexpr LookAgain on_change = LookAgain::WhenPixelsChange;
  declare.add<screen>({"screen", "", msg::help_screen, "screen().width > 0"}, on_change);
  declare.add<are_near>({"near", "a, b, tolerance", msg::help_near, "near([200, 30, 30], [190, 35, 30], 10)"});
  declare.add<load_image>({"image", "path", msg::help_image, R"(Image bandage = image("bandage.png"))"}, on_change,
                          PathUse::Loads);
  declare.add<capture>({"capture", "region", msg::help_capture, "Image before = capture([100, 30, 50, 20])"},
                       on_change);
  declare.add<screenshot>({"screenshot", "path, region", msg::help_screenshot, R"(screenshot("death.png"))"},
                          Effect::WritesFile, PathUse::Writes);
}

}  // namespace sindarin
