#include "tooling/assist/previews.hpp"

#include <algorithm>

#include "tooling/assist/messages.hpp"
#include "vision/font/learning.hpp"
#include "vision/search.hpp"

namespace sindarin::assist {
namespace {

vision::font::Typeface learn_as_a_script_would(std::span<const SharedImage> samples,
                                               std::span<const std::string> texts) {
  vision::font::require_counts(samples.size(), texts.size());
  std::vector<std::string> tidy;
  tidy.reserve(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) tidy.push_back(vision::font::checked_text(i, *samples[i], texts[i]));
  return vision::font::learn(samples, tidy);
}

}  // namespace

void require_searchable(std::span<const SharedImage> frames, PictureSearch::Kind kind) {
  for (const SharedImage& frame : frames) {
    if (std::ranges::none_of(frame->pixels, is_opaque)) throw Failure(msg::picture_all_erased());
    if (kind == PictureSearch::Kind::Alike) vision::require_enough_pixels(*frame);
  }
}

std::vector<Point> matches_of(ImageView screen, std::span<const SharedImage> frames, const PictureSearch& search) {
  if (screen.width <= 0 || screen.height <= 0) return {};
  if (search.kind == PictureSearch::Kind::Exact) {
    return vision::search_centres(
        screen, frames, {.tolerance = static_cast<std::uint8_t>(search.tolerance), .most = most_matches_shown});
  }
  std::vector<Point> centres = vision::all_alike(screen, frames, search.likeness);
  centres.resize(std::min(centres.size(), most_matches_shown));
  return centres;
}

std::optional<vision::Alike> best_likeness(ImageView screen, std::span<const SharedImage> frames) {
  if (screen.width <= 0 || screen.height <= 0) return std::nullopt;
  try {
    require_searchable(frames, PictureSearch::Kind::Alike);
  } catch (const Failure&) {
    return std::nullopt;
  }
  return vision::most_alike(screen, frames);
}

std::string FontPreview::missing_digits() const {
  std::string digits = "0123456789";
  if (!face) return digits;
  std::erase_if(digits, [this](char digit) {
    return std::ranges::count(face->shapes, static_cast<char32_t>(digit), &vision::font::Shape::character) > 0;
  });
  return digits;
}

// The last sample is the likeliest to be at fault, since the others were learnt a moment ago.
FontPreview preview_font(std::span<const SharedImage> samples, std::span<const std::string> texts) {
  FontPreview preview;
  for (preview.learnt = samples.size(); preview.learnt > 0; --preview.learnt) {
    check_for_stop();
    try {
      preview.face = learn_as_a_script_would(samples.first(preview.learnt), texts.first(preview.learnt));
      break;
    } catch (const Failure& failure) {
      preview.fault = failure;
    }
  }
  return preview;
}

}  // namespace sindarin::assist
