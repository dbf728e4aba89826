#include "base/limits.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "vision/likeness/likeness.hpp"

namespace sindarin {
namespace {

using ImageList = native::List<SharedImage>;
using Area = std::optional<Region>;
using Amount = std::optional<std::int64_t>;

Images images_in(const SharedImage& image) {
  return {image};
}

Images images_in(const ImageList& list) {
  const ListObject& items = list.shared.list();
  if (items.size > limits::images_in_search) throw Failure(msg::too_many_images(items.size, limits::images_in_search));
  Images images;
  for (const Shared& item : std::span(items.objects(), items.size)) images.push_back(item.image());
  return images;
}

Search::Exact exactly(Amount tolerance, std::size_t most) {
  return {.tolerance = channel_tolerance(tolerance), .most = most};
}

int least_percent(Amount percent) {
  if (percent && (*percent < 0 || *percent > 100)) throw Failure(msg::bad_percent(*percent));
  return static_cast<int>(percent.value_or(vision::usual_least_likeness));
}

native::List<Point> to_locations(const Found& found) {
  const Shared list = Shared::make_list(Type::Location);
  list.list().reserve(found.centres.size());
  Stint stint;
  for (const Point point : found.centres) {
    std::array coordinates = {point.x, point.y};
    append_item(list.list(), {.numbers = coordinates.data()});
    stint.add(2 * bytes_per_item);
  }
  return {list};
}

Point succeed(const Host& host, const Found& found) {
  host.services.misses.note_success(*host.place.source, host.place.span);
  return found.centres.front();
}

Point miss(const Host& host, Misses::Miss how) {
  how.source = host.place.source;
  how.call = host.place.span;
  host.services.misses.note(std::move(how));
  return nowhere;
}

Found find_exactly(Host& host, const Images& images, Area region, Search::Exact way) {
  return host.services.eyes.find({images, way}, region,
                                 {.kind = Glance::Kind::Copy, .asked = way.tolerance, .gives_list = way.most > 1});
}

Point find_color(Host& host, Color color, Area region, Amount tolerance) {
  const Search::Exact way = exactly(tolerance, 1);
  const Found found = host.services.eyes.find({color, way}, region,
                                              {.kind = Glance::Kind::Color, .asked = way.tolerance, .color = color});
  return found.centres.empty() ? miss(host, {}) : succeed(host, found);
}

template <typename Sought>
Point find_first(Host& host, const Sought& sought, Area region, Amount tolerance) {
  const Images images = images_in(sought);
  const Found found = find_exactly(host, images, region, exactly(tolerance, 1));
  if (found.centres.empty()) return miss(host, {.images = {images.begin(), images.end()}, .region = region});
  return succeed(host, found);
}

template <typename Sought>
native::List<Point> find_every(Host& host, const Sought& sought, Area region, Amount tolerance) {
  const Images images = images_in(sought);
  return to_locations(find_exactly(host, images, region, exactly(tolerance, limits::list_items + 1)));
}

template <typename Sought>
Point find_like(Host& host, const Sought& sought, Area region, Amount percent) {
  const int least = least_percent(percent);
  const Found best = host.services.eyes.find({images_in(sought), Search::MostAlike{}}, region,
                                             {.kind = Glance::Kind::Alike, .asked = least});
  if (best.centres.empty() || best.percent < least) return miss(host, {.least_percent = least, .best = best});
  return succeed(host, best);
}

template <typename Sought>
native::List<Point> find_all_like(Host& host, const Sought& sought, Area region, Amount percent) {
  const Images images = images_in(sought);
  const int least = least_percent(percent);
  return to_locations(host.services.eyes.find({images, Search::AllAlike{least}}, region,
                                              {.kind = Glance::Kind::Alike, .asked = least, .gives_list = true}));
}

template <typename Sought>
std::int64_t likeness(Host& host, const Sought& sought, Area region) {
  return host.services.eyes.find({images_in(sought), Search::MostAlike{}}, region, {.kind = Glance::Kind::Likeness})
      .percent;
}

}  // namespace

void declare_search_builtins(const Declarations& declare) {
  constexpr LookAgain on_change = LookAgain::WhenPixelsChange;
  declare.add<find_color>(
      {"find_color", "colour, region, tolerance", msg::help_find_color, "click left find_color([255, 0, 0])"},
      on_change);
  declare.add<find_first<SharedImage>, find_first<ImageList>>(
      {"find", "image, region, tolerance", msg::help_find, R"(dclick left find(image("bandage.png")))"}, on_change);
  declare.add<find_every<SharedImage>, find_every<ImageList>>(
      {"find_all", "image, region, tolerance", msg::help_find_all,
       R"(for ore in find_all(image("ore.png")) click left ore)"},
      on_change);
  declare.add<find_like<SharedImage>, find_like<ImageList>>(
      {"find_like", "image, region, percent", msg::help_find_like, R"(dclick left find_like(image("bandage.png")))"},
      on_change);
  declare.add<find_all_like<SharedImage>, find_all_like<ImageList>>(
      {"find_all_like", "image, region, percent", msg::help_find_all_like,
       R"(for ore in find_all_like(image("ore.png")) click left ore)"},
      on_change);
  declare.add<likeness<SharedImage>, likeness<ImageList>>(
      {"likeness", "image, region", msg::help_likeness, R"(print likeness(image("bandage.png")))"}, on_change);
}

}  // namespace sindarin
