#pragma once

#include <optional>
#include <string>

#include "base/values/image.hpp"

namespace sindarin::vision {

// Screen text as a reader of scanned pages expects it: large, dark on white, with a margin and no frame.
struct TextPicture {
  std::string pgm;  // The bytes of a grey picture file.
  bool is_one_line = false;
};

// Nothing if the picture is blank.
std::optional<TextPicture> prepare_text(ImageView picture);
// A reader's output without blank lines or white space at the ends of lines.
std::string tidy_text(std::string_view output);

}  // namespace sindarin::vision
