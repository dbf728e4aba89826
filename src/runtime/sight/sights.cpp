#include "runtime/sight/sights.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace sindarin {
namespace {

constexpr std::size_t most_sights = 32;
constexpr std::size_t most_pixels_in_sights = 64'000'000;
constexpr std::int64_t nanoseconds_of_rest_per_pixel = 100;

auto is_sight_of(const Search& search, const Region& region) {
  return [&search, &region](const Sight& sight) {
    return sight.search && sight.region == region && sight.search->way == search.way &&
           sight.search->sought == search.sought;
  };
}

auto is_read_at(const Source* source, Span call) {
  return [source, call](const Sight& sight) {
    return !sight.search && sight.source == source && sight.call.begin == call.begin;
  };
}

}  // namespace

void copy_pixels(ImageView from, Image& to, Point corner) {
  for (std::int64_t y = 0; y < from.height; ++y)
    std::copy_n(from.row(y), from.width, &to.pixel(corner + Point{.x = 0, .y = y}));
}

void Sights::set_reader(const Source* source, Span call, std::size_t task, bool is_in_condition) {
  reader_ = {.source = source, .call = call, .task = task, .is_in_condition = is_in_condition};
}

Sight& Sights::renew(std::list<Sight>::iterator known, const Glance& glance) {
  if (known == sights_.end()) {
    trim();
    sights_.emplace_front();
  } else {
    sights_.splice(sights_.begin(), sights_, known);
  }
  Sight& sight = sights_.front();
  sight.source = reader_.source;
  sight.call = reader_.call;
  sight.task = reader_.task;
  sight.is_awaited = reader_.is_in_condition;
  sight.glance = glance;
  return sight;
}

void Sights::trim() {
  std::size_t pixels = 0;
  std::size_t count = 0;
  const Backdrop* counted = nullptr;
  const auto first_too_many = std::ranges::find_if(sights_, [&](const Sight& sight) {
    pixels += sight.picture.pixels.size();
    if (sight.backdrop && std::exchange(counted, sight.backdrop.get()) != sight.backdrop.get())
      pixels += counted->picture.pixels.size();
    return ++count == most_sights || pixels > most_pixels_in_sights;
  });
  sights_.erase(first_too_many, sights_.end());
}

void Sights::copy(Sight& sight, const Region& region, const Pixels& pixels, Duration now) {
  sight.region = region;
  sight.picture.width = region.width;
  sight.picture.height = region.height;
  sight.picture.pixels.resize(static_cast<std::size_t>(region.width * region.height));
  copy_pixels(pixels.view, sight.picture, pixels.region.corner() - region.corner());
  const std::chrono::nanoseconds rest(pixels.view.width * pixels.view.height * nanoseconds_of_rest_per_pixel);
  sight.next_copy = now + std::chrono::duration_cast<Duration>(rest);
  sight.has_skipped = sight.has_skipped && pixels.region != region;
  wants_backdrop_ = sight.wants_backdrop = true;
}

void Sights::note_read(const Glance& glance, const Pixels& pixels, Duration now) {
  Sight& sight = renew(std::ranges::find_if(sights_, is_read_at(reader_.source, reader_.call)), glance);
  // What these give is measured again from the picture, so an earlier one will do.
  const bool may_skip = glance.kind == Glance::Kind::Bar || glance.kind == Glance::Kind::Count;
  if (may_skip && sight.region == pixels.region && now < sight.next_copy) return;
  sight.answer.reset();
  sight.is_found = false;
  copy(sight, pixels.region, pixels, now);
}

bool Sights::knows(const Search& search, const Region& region) const {
  return std::ranges::any_of(sights_, is_sight_of(search, region));
}

void Sights::note_search(const Glance& glance, const Search& search, const Region& region, const Pixels& searched,
                         bool is_found, Duration now) {
  Sight& sight = renew(std::ranges::find_if(sights_, is_sight_of(search, region)), glance);
  const bool is_news = std::exchange(sight.is_found, is_found) != is_found || !sight.search;
  if (!sight.search) sight.search = search;
  if (searched.region.empty()) return;
  // A part does not go into a picture that has missed another. A condition searches the whole once a second anyway.
  if (is_news || (now >= sight.next_copy && (searched.region == region || !sight.has_skipped))) {
    copy(sight, region, searched, now);
  } else {
    sight.has_skipped = true;
  }
}

void Sights::note_answer(const Source* source, Span call, std::string_view answer, bool is_found) {
  const auto sight = std::ranges::find_if(sights_, is_read_at(source, call));
  if (sight == sights_.end()) return;
  sight->answer = first_bytes(answer, 1000);
  sight->is_found = is_found;
}

void Sights::note_file(const SharedImage& image, const std::filesystem::path& path) {
  if (files_.insert_or_assign(path, image).second)
    std::erase_if(files_, [](const auto& entry) { return entry.second.expired(); });
}

std::string Sights::file_of(const Search& search) const {
  const Images* const images = std::get_if<Images>(&search.sought);
  if (images == nullptr || images->size() != 1) return {};
  const auto file = std::ranges::find(files_, images->front(), [](const auto& entry) { return entry.second.lock(); });
  return file != files_.end() ? file->first.string() : "";
}

void Sights::note_end_of_wait(std::size_t task) {
  for (Sight& sight : sights_) sight.is_awaited = sight.is_awaited && sight.task != task;
}

bool Sights::wants_more_than(const Region& field) const {
  return std::ranges::any_of(sights_,
                             [&field](const Sight& sight) { return sight.wants_backdrop && sight.region != field; });
}

void Sights::note_backdrop(Backdrop backdrop) {
  const auto shared = std::make_shared<const Backdrop>(std::move(backdrop));
  for (Sight& sight : sights_) {
    if (std::exchange(sight.wants_backdrop, false)) sight.backdrop = shared;
  }
  wants_backdrop_ = false;
  trim();
}

}  // namespace sindarin
