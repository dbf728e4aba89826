#pragma once

#include <optional>
#include <vector>

#include "studio/capture/camera.hpp"
#include "tooling/assist/picture_search.hpp"

namespace sindarin::studio {

struct SoughtPicture {
  std::vector<Image> frames;
  assist::PictureSearch search;
  bool can_be_tuned = true;  // Otherwise the fields of the search are hidden.

  friend bool operator==(const SoughtPicture&, const SoughtPicture&) = default;
};

// The dialog "picture_editor", in which the user erases the background, adds and removes frames, and tunes the search
// while seeing what it finds. With no frames, it starts with a capture. It writes no file. What it gives has a frame
// at least, and can be searched for. Nothing if it is cancelled.
std::optional<SoughtPicture> edit_picture(QWidget& parent, Camera& camera, SoughtPicture picture);

}  // namespace sindarin::studio
