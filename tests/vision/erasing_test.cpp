#include "vision/erasing.hpp"

#include <gtest/gtest.h>

namespace sindarin::test {
namespace {

using Drawing = std::vector<std::string>;

// A digit is ten times that grey.
Image picture_drawn_as(const Drawing& rows) {
  Image picture{.width = std::ssize(rows.front()), .height = std::ssize(rows)};
  for (const std::string& row : rows) {
    for (const char digit : row) picture.pixels.push_back(opaque | (static_cast<unsigned>(digit - '0') * 0x0A0A0AU));
  }
  return picture;
}

Drawing drawing_of(const Image& picture) {
  Drawing rows(static_cast<std::size_t>(picture.height));
  for (std::size_t i = 0; const std::uint32_t pixel : picture.pixels)
    rows[i++ / static_cast<std::size_t>(picture.width)] +=
        pixel == 0 ? '.' : static_cast<char>('0' + ((pixel & 0xFFU) / 10));
  return rows;
}

Drawing after_erasing(Point start, int tolerance, vision::ErasingReach reach) {
  Image picture = picture_drawn_as({"00912", "09093", "00900"});
  vision::erase_color(picture, start, tolerance, reach);
  return drawing_of(picture);
}

TEST(Erasing, AConnectedColourStopsAtAThinOutline) {
  EXPECT_EQ(after_erasing({0, 0}, 0, vision::ErasingReach::Connected), (Drawing{"..912", ".9093", "..900"}));
  EXPECT_EQ(after_erasing({0, 0}, 0, vision::ErasingReach::Everywhere), (Drawing{"..912", ".9.93", "..9.."}));
}

TEST(Erasing, TheToleranceIsFromTheColourThatWasClicked) {
  EXPECT_EQ(after_erasing({3, 0}, 9, vision::ErasingReach::Connected), (Drawing{"009.2", "09093", "00900"}));
  EXPECT_EQ(after_erasing({3, 0}, 19, vision::ErasingReach::Connected), (Drawing{"009..", "09093", "00900"}));
  EXPECT_EQ(after_erasing({3, 0}, 20, vision::ErasingReach::Connected), (Drawing{"009..", "0909.", "009.."}));
}

TEST(Erasing, AClickOutsideOrOnWhatIsErasedDoesNothing) {
  Image picture = picture_drawn_as({"50", "00"});
  vision::erase_color(picture, {0, 0}, 0, vision::ErasingReach::Connected);
  for (const Point point : {Point{0, 0}, Point{-1, 0}, Point{0, 2}})
    vision::erase_color(picture, point, 255, vision::ErasingReach::Everywhere);
  EXPECT_EQ(drawing_of(picture), (Drawing{".0", "00"}));
}

TEST(Erasing, AQuickStrokeLeavesNoGapAndMayLeaveThePicture) {
  Image picture = picture_drawn_as({"11111", "11111", "11111", "11111"});
  vision::erase_stroke(picture, {1, 1}, {9, 9}, 1);
  EXPECT_EQ(drawing_of(picture), (Drawing{"11111", "1.111", "11.11", "111.1"}));
  vision::erase_stroke(picture, {4, 0}, {4, 0}, 3);
  EXPECT_EQ(drawing_of(picture), (Drawing{"111..", "1.1..", "11.11", "111.1"}));
}

}  // namespace
}  // namespace sindarin::test
