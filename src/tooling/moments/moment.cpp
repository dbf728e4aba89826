#include "tooling/moments/moment.hpp"

#include <algorithm>

#include "runtime/storage/setting_store.hpp"
#include "tooling/moments/call_site.hpp"
#include "tooling/moments/verdicts.hpp"

namespace sindarin::moments {
namespace {

constexpr std::size_t most_moments = 6;

bool is_on_failed_line(const Sight& sight, const Aftermath& run) {
  return std::ranges::any_of(run.error, [&sight](const Place& place) {
    return place.line == sight.source->line_of(sight.call) && place.file == sight.source->file_of(sight.call).name;
  });
}

bool is_fruitless(const Sight& sight) {
  using enum Glance::Kind;
  const Glance::Kind kind = sight.glance.kind;
  return !sight.is_found && (kind == Copy || kind == Alike || kind == Color || kind == Words);
}

// The lower, the more telling.
int rank_of(const Sight& sight, const Aftermath& run) {
  if (is_on_failed_line(sight, run)) return 0;
  if (run.error.empty() && run.sights.is_waiting_in_vain(sight)) return 1;
  return is_fruitless(sight) ? 2 : 3;
}

void compose_picture(const Sight& sight, Moment& moment) {
  const Backdrop* const backdrop = sight.backdrop.get();
  Circumstances& facts = moment.circumstances;
  if (backdrop != nullptr)
    std::tie(facts.window, facts.window_size) = std::pair(backdrop->title, backdrop->window_size);
  const bool has_more = backdrop != nullptr && !backdrop->picture.pixels.empty() &&
                        overlap(backdrop->field, sight.region) == sight.region;
  facts.corner = has_more ? backdrop->field.corner() : sight.region.corner();
  moment.picture = has_more ? backdrop->picture : sight.picture;
  if (has_more) copy_pixels(sight.picture.view(), moment.picture, sight.region.corner() - facts.corner);
  for (std::uint32_t& pixel : moment.picture.pixels) pixel |= opaque;
}

// A read of one pixel does not know what it is compared with, but the script may say.
std::optional<ComparedColor> color_wanted_at(const Sight& sight, const Aftermath& run) {
  const Script& script = *run.library.scripts().at(sight.source);
  const std::optional<CallSite> site = find_call(script, sight.source->place(sight.call));
  return site ? compared_color(script, *site, run.settings.of(*sight.source)) : std::nullopt;
}

}  // namespace

std::vector<const Sight*> telling_sights(const Aftermath& run) {
  std::vector<const Sight*> all;
  for (const Sight& sight : run.sights.all()) {
    // Of a run that has ended by itself, only a search that found nothing can explain anything.
    if (run.result.ending != Ending::Finished || is_fruitless(sight)) all.push_back(&sight);
  }
  std::ranges::stable_sort(all, {}, [&run](const Sight* sight) { return rank_of(*sight, run); });
  std::vector<const Sight*> chosen;
  for (const Sight* sight : all) {
    const auto is_much_the_same = [sight](const Sight* other) {
      return other->source == sight->source && other->call.begin == sight->call.begin &&
             (!sight->search || !other->search || other->search->sought == sight->search->sought);
    };
    if (chosen.size() < most_moments && std::ranges::none_of(chosen, is_much_the_same)) chosen.push_back(sight);
  }
  return chosen;
}

Moment review(const Sight& sight, const Aftermath& run) {
  Moment moment{.circumstances = {.glance = sight.glance,
                                  .call = sight.source->place(sight.call),
                                  .region = sight.region,
                                  .is_found = sight.is_found,
                                  .words = sight.words,
                                  .wanted_file = sight.search ? run.sights.file_of(*sight.search) : "",
                                  .error = run.error.empty() ? Place{} : run.error.front(),
                                  .seconds_run = std::chrono::ceil<std::chrono::seconds>(run.result.length).count()}};
  // An error comes straight after the look that has caused it, with no other look of that task's between.
  const auto latest = std::ranges::find(run.sights.all(), sight.task, &Sight::task);
  const int rank = rank_of(sight, run);
  moment.is_likely_cause = rank <= 1 || (!run.error.empty() && !sight.is_awaited && (rank == 2 || &*latest == &sight));
  compose_picture(sight, moment);
  if (sight.glance.kind == Glance::Kind::Pixel) {
    judge_pixel(color_wanted_at(sight, run), moment);
  } else {
    judge(sight, moment);
  }
  return moment;
}

}  // namespace sindarin::moments
