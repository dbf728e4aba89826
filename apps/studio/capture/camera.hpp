#pragma once

#include "base/values/image.hpp"
#include "studio/capture/overlay.hpp"

namespace sindarin::studio {

// The screen as a script will see it.
struct Scene {
  ScreenShot shot;
  Region field;  // On the screen: what shows of the attached window, or all of it.
  Point origin;  // Of the script's coordinates.

  // These take the screen's coordinates.
  [[nodiscard]] ImageView view(const Region& region) const;
  [[nodiscard]] Color color_at(Point point) const { return Color::unpack(*view({point.x, point.y, 1, 1}).pixels); }
  [[nodiscard]] Region bounds() const {
    return {shot.corner.x, shot.corner.y, shot.picture.width(), shot.picture.height()};
  }
};

// Takes pictures of the screen with the Studio's window out of the way, and brings that back afterwards.
class Camera {
 public:
  // `attached_title` gives the title of the window that the script is for, or an empty one.
  Camera(QWidget& studio, UsersDesktop& desktop, std::function<std::string()> attached_title)
      : studio_(studio), desktop_(desktop), attached_title_(std::move(attached_title)) {}

  // A failure is shown, and then the callback is not called; nor is it if the user cancels. With `needs_window` false,
  // a window that is missing is no failure.
  void shoot(std::function<void(const Scene&)> done, bool needs_window = true);
  void pick(Overlay::Task task, const Message& instruction, std::function<void(const Scene&, const Region&)> done);
  void pick_window(std::function<void(const WindowInfo&)> done);
  // Outlines the regions that `find` gives, until a key or a click. `caption` is told how many they are.
  void show_marks(std::function<std::vector<Region>(const Scene&)> find, std::function<Message(std::size_t)> caption);

 private:
  enum class Target : std::uint8_t { Needed, IfThere, Ignored };

  void step_aside(Target target, std::function<void(const Scene&)> then);
  void come_back();

  QWidget& studio_;
  UsersDesktop& desktop_;
  std::function<std::string()> attached_title_;
  bool is_busy_ = false;
};

}  // namespace sindarin::studio
