// What a picture would find and what a font would read, before either is in a script. They look for a stop.
#pragma once

#include <optional>

#include "base/failure.hpp"
#include "tooling/assist/picture_search.hpp"
#include "vision/font/typeface.hpp"

namespace sindarin::assist {

// Throws a Failure if a script could not search for them in that way.
void require_searchable(std::span<const SharedImage> frames, PictureSearch::Kind kind);

inline constexpr std::size_t most_matches_shown = 999;
// Their centres. The first is the one that a script would get. The frames must be searchable.
std::vector<Point> matches_of(ImageView screen, std::span<const SharedImage> frames, const PictureSearch& search);
// Nothing if nothing is at all alike, or if the frames are too small to tell.
std::optional<vision::Alike> best_likeness(ImageView screen, std::span<const SharedImage> frames);

struct FontPreview {
  // Of the samples before the first that cannot be learnt. Nothing if there are none.
  std::optional<vision::font::Typeface> face;
  std::size_t learnt = 0;
  std::optional<Failure> fault;  // Of the next one.

  [[nodiscard]] std::string missing_digits() const;
};
FontPreview preview_font(std::span<const SharedImage> samples, std::span<const std::string> texts);

}  // namespace sindarin::assist
