#include "tooling/starters/picture_look.hpp"

#include "base/failure.hpp"
#include "tooling/starters/messages.hpp"
#include "vision/likeness/likeness.hpp"
#include "vision/search.hpp"

namespace sindarin::starters {

int PictureLook::least_likeness() const {
  constexpr int room = 4;
  return std::clamp(std::min(rival + room, (rival + 101) / 2), safe_likeness, 100);
}

void require_findable(const Image& picture) {
  try {
    vision::require_enough_pixels(picture);
  } catch (const Failure& failure) {
    throw Failure(failure.message(), msg::starter_capture_more());
  }
}

PictureLook look_of_picture(const Image& picture, Image screen) {
  constexpr std::size_t most_copies = 999;
  const std::vector<Point> corners = vision::search(screen.view(), picture, {.most = most_copies});
  // Its negative is as unlike it as anything can be.
  Image negative = picture;
  for (std::uint32_t& pixel : negative.pixels) pixel ^= ~opaque;
  for (const Point corner : corners) screen.draw(negative, corner);
  const SharedImage wanted = std::make_shared<const Image>(picture);
  const std::optional<vision::Alike> rival = vision::most_alike(screen.view(), {&wanted, 1});
  return {.copies = corners.size(), .rival = rival ? rival->percent : 0};
}

}  // namespace sindarin::starters
