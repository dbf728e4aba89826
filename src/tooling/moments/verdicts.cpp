#include "tooling/moments/verdicts.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "tooling/moments/messages.hpp"
#include "vision/likeness/likeness.hpp"
#include "vision/measuring/bar_fill.hpp"
#include "vision/measuring/color_count.hpp"

namespace sindarin::moments {
namespace {

// With more, a search starts to match what merely has the same brightness.
constexpr int largest_advisable_tolerance = 48;
constexpr int least_advisable_likeness = 55;

struct Candidate {
  SharedImage image;
  Point centre;  // In the picture that was searched.
  int percent = -1;
};

// Only for a moment's own regions, which are all inside its picture.
ImageView part_of(const Moment& moment, const Region& region) {
  return moment.picture.view().part(region.at(region.corner() - moment.circumstances.corner));
}

int color_distance(Color one, Color other) {
  return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green), std::abs(one.blue - other.blue)});
}

std::optional<Candidate> first_copy(ImageView picture, const Images& images, int tolerance) {
  for (const SharedImage& image : images) {
    const Found found = search_in(picture, {Images{image}, Search::Exact{static_cast<std::uint8_t>(tolerance)}});
    if (!found.centres.empty()) return Candidate{.image = image, .centre = found.centres.front()};
  }
  return std::nullopt;
}

bool is_large_enough(const Image& image) try {
  vision::require_enough_pixels(image);
  return true;
} catch (const Failure&) {
  return false;
}

std::optional<Candidate> most_alike(ImageView picture, const Images& images) {
  std::optional<Candidate> best;
  for (const SharedImage& image : images) {
    if (!is_large_enough(*image)) continue;
    const Found found = search_in(picture, {Images{image}, Search::MostAlike{}});
    if (!found.centres.empty() && (!best || found.percent > best->percent))
      best = {.image = image, .centre = found.centres.front(), .percent = found.percent};
  }
  return best;
}

// Nothing if no advisable one would do.
std::optional<int> least_tolerance(ImageView picture, const Images& images, int too_little) {
  int enough = largest_advisable_tolerance;
  if (too_little >= enough || !first_copy(picture, images, enough)) return std::nullopt;
  while (enough - too_little > 1) {
    const int middle = (enough + too_little) / 2;
    (first_copy(picture, images, middle) ? enough : too_little) = middle;
  }
  return enough;
}

void show_candidate(const Candidate& candidate, Point corner_of_searched, Moment& moment) {
  const Image& image = *candidate.image;
  const Point corner = corner_of_searched + candidate.centre - Point{.x = image.width / 2, .y = image.height / 2};
  moment.wanted = image;
  moment.circumstances.candidate = Region{.width = image.width, .height = image.height}.at(corner);
  moment.likeness = candidate.percent;
}

// True if the same search of the whole picture finds it.
bool explain_as_outside(const Images& images, Moment& moment) {
  const Circumstances& facts = moment.circumstances;
  if (facts.region.width == moment.picture.width && facts.region.height == moment.picture.height) return false;
  const bool is_exact = facts.glance.kind == Glance::Kind::Copy;
  const ImageView all = moment.picture.view();
  const std::optional<Candidate> found =
      is_exact ? first_copy(all, images, facts.glance.asked) : most_alike(all, images);
  if (!found || (!is_exact && found->percent < facts.glance.asked)) return false;
  show_candidate(*found, facts.corner, moment);
  moment.verdict = msg::seen_outside_region(literal_of(facts.corner + found->centre));
  moment.advice = msg::seen_move_region();
  return true;
}

Message advice_without_a_near_one(const Moment& moment) {
  const Region& region = moment.circumstances.region;
  const bool is_too_large = moment.wanted.width > region.width || moment.wanted.height > region.height;
  return is_too_large ? msg::seen_region_too_small() : msg::seen_probably_absent();
}

void explain_missed_copy(const Images& images, Moment& moment) {
  const Circumstances& facts = moment.circumstances;
  const ImageView searched = part_of(moment, facts.region);
  const int asked = facts.glance.asked;
  const std::optional<int> tolerance = least_tolerance(searched, images, asked);
  std::optional<Candidate> best = most_alike(searched, images);
  if (!best && tolerance) best = first_copy(searched, images, *tolerance);
  if (best) show_candidate(*best, facts.region.corner(), moment);
  const Message demand = asked == 0 ? msg::seen_asks_exact() : msg::seen_asks_tolerance(asked);
  if (moment.likeness >= 0) {
    moment.verdict = msg::seen_nearest_alike(moment.likeness, demand);
  } else {
    moment.verdict = tolerance ? msg::seen_nearest_differs(*tolerance, demand) : msg::seen_nothing_alike();
  }
  if (moment.likeness >= vision::usual_least_likeness) {
    moment.advice = tolerance ? msg::seen_try_likeness_or_tolerance(*tolerance) : msg::seen_try_likeness();
  } else if (tolerance) {
    moment.advice = msg::seen_try_tolerance(*tolerance);
  } else {
    moment.advice =
        moment.likeness >= least_advisable_likeness ? msg::seen_capture_again() : advice_without_a_near_one(moment);
  }
}

void judge_picture(const Images& images, Moment& moment) {
  const Circumstances& facts = moment.circumstances;
  const ImageView searched = part_of(moment, facts.region);
  const Glance& glance = facts.glance;
  const bool is_exact = glance.kind == Glance::Kind::Copy;
  moment.wanted = *images.front();
  if (glance.kind == Glance::Kind::Alike) moment.least_likeness = glance.asked;
  if (is_exact && glance.asked == 0) moment.least_likeness = 100;
  if (!facts.is_found && explain_as_outside(images, moment)) return;
  if (is_exact && !facts.is_found) {
    explain_missed_copy(images, moment);
    return;
  }
  const std::optional<Candidate> best =
      is_exact ? first_copy(searched, images, glance.asked) : most_alike(searched, images);
  if (best) show_candidate(*best, facts.region.corner(), moment);
  if (!best) {
    moment.verdict = msg::seen_nothing_alike();
    moment.advice = advice_without_a_near_one(moment);
  } else if (facts.is_found) {
    const std::string place = literal_of(facts.region.corner() + best->centre);
    moment.verdict = is_exact ? msg::seen_found(place) : msg::seen_found_alike(place, best->percent);
    moment.advice = msg::seen_if_wrong_thing();
  } else {
    moment.verdict = msg::seen_nearest_alike(best->percent, msg::seen_asks_likeness(glance.asked));
    moment.advice = best->percent >= least_advisable_likeness ? msg::seen_lower_likeness(best->percent)
                                                              : advice_without_a_near_one(moment);
  }
}

// Marks the first pixel of the region that is nearest to the colour, and gives how far it is from it.
int show_nearest_color(Color wanted, Moment& moment) {
  Circumstances& facts = moment.circumstances;
  const ImageView read = part_of(moment, facts.region);
  moment.wanted = Image::filled(1, 1, to_pixel(wanted));
  int least = INT_MAX;
  for (std::int64_t y = 0; y < read.height; ++y) {
    for (std::int64_t x = 0; x < read.width; ++x) {
      const int distance = color_distance(Color::unpack(read.row(y)[x]), wanted);
      if (distance >= least) continue;
      least = distance;
      facts.candidate = {.x = facts.region.x + x, .y = facts.region.y + y, .width = 1, .height = 1};
      if (least <= facts.glance.asked) return least;
    }
  }
  return least;
}

std::string candidate_color(const Moment& moment) {
  return literal_of(Color::unpack(*part_of(moment, moment.circumstances.candidate).pixels));
}

void judge_color(Moment& moment) {
  const Circumstances& facts = moment.circumstances;
  const Glance& glance = facts.glance;
  const int distance = show_nearest_color(glance.color, moment);
  const ImageView read = part_of(moment, facts.region);
  const auto tolerance = static_cast<std::uint8_t>(glance.asked);
  if (distance > glance.asked) {
    moment.verdict = msg::seen_no_such_color(candidate_color(moment), distance, glance.asked);
    moment.advice =
        distance <= largest_advisable_tolerance ? msg::seen_try_tolerance(distance) : msg::seen_color_absent();
  } else if (glance.kind == Glance::Kind::Bar) {
    moment.verdict = msg::seen_bar(vision::bar_fill(read, glance.color, tolerance));
    moment.advice = msg::seen_check_bar();
  } else if (glance.kind == Glance::Kind::Count) {
    moment.verdict = msg::seen_count(vision::count_color(read, glance.color, tolerance), read.width * read.height);
    moment.advice = msg::seen_check_count();
  } else {
    moment.verdict = msg::seen_found(literal_of(facts.candidate.corner()));
    moment.advice = msg::seen_if_wrong_thing();
  }
}

void judge_reading(const Sight& sight, Moment& moment) {
  moment.advice = msg::seen_check_text();
  if (!sight.answer) {
    moment.verdict = sight.glance.kind == Glance::Kind::Number ? msg::seen_no_number() : msg::seen_no_reading();
  } else if (sight.glance.kind != Glance::Kind::Words) {
    moment.verdict = sight.answer->empty() ? msg::seen_no_text() : msg::seen_text(in_quotes(*sight.answer));
  } else if (sight.is_found) {
    moment.verdict = msg::seen_found(*sight.answer);
    moment.advice = msg::seen_if_wrong_thing();
  } else {
    moment.verdict = msg::seen_no_such_words(in_quotes(sight.words));
    moment.advice = msg::seen_check_words();
  }
}

}  // namespace

void judge(const Sight& sight, Moment& moment) {
  using enum Glance::Kind;
  const Glance::Kind kind = sight.glance.kind;
  if (kind == Copy || kind == Alike) {
    judge_picture(std::get<Images>(sight.search->sought), moment);
  } else if (kind == Likeness) {
    const auto& images = std::get<Images>(sight.search->sought);
    const std::optional<Candidate> best = most_alike(part_of(moment, sight.region), images);
    moment.wanted = *images.front();
    if (best) show_candidate(*best, sight.region.corner(), moment);
    moment.verdict = best ? msg::seen_likeness(best->percent) : msg::seen_nothing_alike();
    moment.advice = msg::seen_check_likeness();
  } else if (kind == Color || kind == Bar || kind == Count) {
    judge_color(moment);
  } else {
    judge_reading(sight, moment);
  }
}

void judge_pixel(const std::optional<ComparedColor>& wanted, Moment& moment) {
  Circumstances& facts = moment.circumstances;
  facts.candidate = facts.region;
  const std::string place = literal_of(facts.region.corner());
  moment.verdict = msg::seen_pixel(place, candidate_color(moment));
  moment.advice = msg::seen_check_point();
  if (!wanted) return;
  const int distance = show_nearest_color(wanted->color, moment);
  if (distance <= wanted->tolerance) {
    moment.verdict = msg::seen_pixel_matches(place, candidate_color(moment));
    return;
  }
  moment.verdict = msg::seen_pixel_differs(place, candidate_color(moment), literal_of(wanted->color), distance);
  if (distance <= largest_advisable_tolerance) moment.advice = msg::seen_try_near(distance);
}

}  // namespace sindarin::moments
