#include "studio/picture_tools/findings.hpp"

#include "base/values/literal.hpp"
#include "studio/capture/messages.hpp"
#include "studio/picture_tools/messages.hpp"
#include "tooling/assist/previews.hpp"

namespace sindarin::studio {
namespace {

ImageView field_of(const Scene& scene) {
  return scene.field.empty() ? ImageView{} : scene.view(scene.field);
}

Finding finding_in(const Scene& scene, std::span<const SharedImage> frames, const assist::PictureSearch& search) {
  const auto place_of = [&](Point centre) { return literal_of(centre + scene.field.corner() - scene.origin); };
  const std::vector<Point> centres = assist::matches_of(field_of(scene), frames, search);
  Finding finding{.hue = Hue::Amber, .matches = msg::ui_no_match()};
  if (!centres.empty()) {
    const std::string first = place_of(centres.front());
    const std::string count = std::to_string(centres.size()) + (centres.size() < assist::most_matches_shown ? "" : "+");
    finding = {.hue = Hue::Green,
               .matches = centres.size() == 1 ? msg::ui_one_match(first) : msg::ui_several_matches(count, first)};
  }
  if (const std::optional<vision::Alike> best = assist::best_likeness(field_of(scene), frames)) {
    finding.likeness = !centres.empty() && centres.front() == best->centre
                           ? msg::ui_likeness_there(best->percent)
                           : msg::ui_best_likeness(best->percent, place_of(best->centre));
  }
  const auto hides_most = [&](const Region& own) {
    const Region hidden = overlap(own, scene.field);
    return 2 * hidden.width * hidden.height > scene.field.width * scene.field.height;
  };
  if (std::ranges::any_of(scene.covered, hides_most)) finding.age = msg::ui_as_last_seen();
  return finding;
}

}  // namespace

Lookout::Study study_of_search(std::vector<SharedImage> frames, const assist::PictureSearch& search,
                               std::function<void(const Finding&)> report) {
  return [frames = std::move(frames), search, report = std::move(report)](const Lookout::View& view) {
    const Finding finding = view.now ? finding_in(*view.now, frames, search) : Finding{.matches = msg::ui_not_looked()};
    return [report, finding] { report(finding); };
  };
}

void show_matches(Camera& camera, std::vector<SharedImage> frames, const assist::PictureSearch& search) {
  camera.show_marks(
      [frames = std::move(frames), search](const Scene& scene) {
        const Region size{.width = frames.front()->width, .height = frames.front()->height};
        std::vector<Region> marks;
        for (const Point centre : assist::matches_of(field_of(scene), frames, search))
          marks.push_back(size.at(centre + scene.field.corner() - Point{size.width / 2, size.height / 2}));
        return marks;
      },
      msg::ui_matches_shown);
}

std::optional<Failure> fault_of_frames(std::span<const SharedImage> frames, const assist::PictureSearch& search) {
  try {
    assist::require_searchable(frames, search.kind);
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure;
  }
}

std::vector<SharedImage> shared_frames(std::vector<Image> frames) {
  std::vector<SharedImage> shared;
  shared.reserve(frames.size());
  for (Image& frame : frames) shared.push_back(std::make_shared<const Image>(std::move(frame)));
  return shared;
}

std::vector<Image> copied_frames(std::span<const SharedImage> frames) {
  std::vector<Image> copies;
  for (const SharedImage& frame : frames) copies.push_back(*frame);
  return copies;
}

void capture_frame(Camera& camera, std::function<void(SharedImage)> done) {
  camera.pick(Overlay::Task::PickRegion, msg::ui_drag_a_region(),
              [done = std::move(done)](const Scene& scene, const Region& region) {
                done(std::make_shared<const Image>(Image::opaque_copy(scene.view(region))));
              });
}

}  // namespace sindarin::studio
