#include "base/limits.hpp"
#include "language/script_path.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "runtime/sight/messages.hpp"
#include "vision/image_file.hpp"

namespace sindarin {
namespace {

using LocationList = native::List<Type::LocationList>;

Region screen(Host& host) {
  return host.eyes.field();
}

bool are_near(Color one, Color other, std::int64_t tolerance) {
  if (tolerance < 0) throw Failure(msg::bad_tolerance(tolerance));
  return is_near(one, other, tolerance);
}

// What may follow the thing that is sought.
struct Scope {
  std::optional<Region> region;
  std::int64_t tolerance = 0;
};

template <typename Sought, typename... Rest>
Point find_first(Host& host, Sought sought, Rest... rest) {
  const Scope scope{rest...};
  const std::vector<Point> found = host.eyes.find(std::move(sought), scope.region, scope.tolerance, 1);
  return found.empty() ? nowhere : found.front();
}

template <typename... Rest>
LocationList find_every(Host& host, const SharedImage& image, Rest... rest) {
  const Scope scope{rest...};
  const Shared list = Shared::make_list(Type::LocationList);
  const std::vector<Point> found = host.eyes.find(image, scope.region, scope.tolerance, limits::list_items + 1);
  list.list().reserve(found.size());
  Stint stint;
  for (const Point point : found) {
    std::array coordinates = {point.x, point.y};
    append_item(list.list(), {.numbers = coordinates.data()});
    stint.add(2 * bytes_per_item);
  }
  return {list};
}

SharedImage load_image(Host& host, native::Name written) {
  const std::filesystem::path path = host.path_of(written);
  host.data_files.await_writes();
  return host.pictures.load(find_script(host.script_folder(), std::string(written)).value_or(path));
}

SharedImage capture(Host& host, const Region& region) {
  return share_image(Image::opaque_copy(host.eyes.grab(region)));
}

template <typename... Rest>
void screenshot(Host& host, native::Name path, Rest... rest) {
  host.write(&Outside::write_file, path, vision::encode_png(host.eyes.grab(Scope{rest...}.region)));
}

native::LaterText read_text(Host& host, const Region& region) {
  host.job = host.pictures.read_text(host.eyes.grab(region));
  return {};
}

}  // namespace

void declare_screen_builtins(const Declarations& declare) {
  using Tolerance = std::int64_t;
  declare.add<screen>({"screen", "", msg::help_screen, "screen().width > 0"});
  declare.add<are_near>({"near", "a, b, tolerance", msg::help_near, "near([200, 30, 30], [190, 35, 30], 10)"});
  declare.add<find_first<Color>>({"find_color", "colour", msg::help_find_color, "click left find_color([255, 0, 0])"});
  declare.add<find_first<Color, Region>>({"find_color", "colour, region"});
  declare.add<find_first<Color, Region, Tolerance>>({"find_color", "colour, region, tolerance"});
  declare.add<load_image>({"image", "path", msg::help_image, R"(Image bandage = image("bandage.png"))"});
  declare.add<capture>({"capture", "region", msg::help_capture, "Image before = capture([100, 30, 50, 20])"});
  declare.add<find_first<SharedImage>>({"find", "image", msg::help_find, R"(dclick left find(image("bandage.png")))"});
  declare.add<find_first<SharedImage, Region>>({"find", "image, region"});
  declare.add<find_first<SharedImage, Region, Tolerance>>({"find", "image, region, tolerance"});
  declare.add<find_every<>>(
      {"find_all", "image", msg::help_find_all, R"(for ore in find_all(image("ore.png")) click left ore)"});
  declare.add<find_every<Region>>({"find_all", "image, region"});
  declare.add<find_every<Region, Tolerance>>({"find_all", "image, region, tolerance"});
  declare.add<screenshot<>>(
      {"screenshot", "path", msg::help_screenshot, R"(screenshot("death.png"))", Effect::WritesFile});
  declare.add<screenshot<Region>>({"screenshot", "path, region"});
  declare.add<read_text>(
      {"read_text", "region", msg::help_read_text, "Number gold = to_number(read_text([700, 20, 60, 18]))"});
}

}  // namespace sindarin
