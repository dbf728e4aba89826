// What a search finds on the screen, as the user is told it.
#pragma once

#include "studio/kit/theme.hpp"
#include "studio/picture_tools/lookout.hpp"
#include "tooling/assist/picture_search.hpp"

namespace sindarin::studio {

struct Finding {
  Hue hue = Hue::Grey;
  Message matches;   // How many, and where.
  Message likeness;  // Of the best place. It may be empty.
  Message age;       // Empty unless the Studio hides most of what is searched.
};

// `report` is called on the window's thread. The frames must be searchable.
Lookout::Study study_of_search(std::vector<SharedImage> frames, const assist::PictureSearch& search,
                               std::function<void(const Finding&)> report);
// Outlines them on the screen.
void show_matches(Camera& camera, std::vector<SharedImage> frames, const assist::PictureSearch& search);
// Nothing if they can be searched for in that way.
std::optional<Failure> fault_of_frames(std::span<const SharedImage> frames, const assist::PictureSearch& search);

std::vector<SharedImage> shared_frames(std::vector<Image> frames);
std::vector<Image> copied_frames(std::span<const SharedImage> frames);
// Has the user drag a box round it.
void capture_frame(Camera& camera, std::function<void(SharedImage)> done);

}  // namespace sindarin::studio
