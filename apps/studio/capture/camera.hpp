#pragma once

#include <QElapsedTimer>

#include "base/values/image.hpp"
#include "studio/capture/overlay.hpp"
#include "studio/capture/own_windows.hpp"

namespace sindarin::studio {

// The screen as a script will see it.
struct Scene {
  ScreenShot shot;
  Region field;                             // On the screen: what shows of the attached window, or all of it.
  Point origin;                             // Of the script's coordinates.
  std::vector<Region> covered;              // By the Studio, so that these parts are from an earlier picture.
  std::optional<WindowInfo> picked_window;  // After a pick: the one under its middle.

  // These take the screen's coordinates.
  [[nodiscard]] ImageView view(const Region& region) const;
  [[nodiscard]] Color color_at(Point point) const { return Color::unpack(*view({point.x, point.y, 1, 1}).pixels); }
  [[nodiscard]] Region bounds() const {
    return {shot.corner.x, shot.corner.y, shot.picture.width(), shot.picture.height()};
  }
  // What is on the screen of a region in the script's coordinates, if anything is.
  [[nodiscard]] std::vector<Region> marks_for(const Region& place) const {
    const Region seen = overlap(place.at(place.corner() + origin), bounds());
    return seen.empty() ? std::vector<Region>() : std::vector{seen};
  }
};

// Takes pictures of the screen with the Studio's window and its open dialogs out of the way, and brings them back
// afterwards.
class Camera {
 public:
  // `attached_title` gives the title of the window that the script is for, or an empty one.
  Camera(QWidget& studio, UsersDesktop& desktop, std::function<std::string()> attached_title)
      : studio_(studio), desktop_(desktop), attached_title_(std::move(attached_title)) {}

  // A failure is shown, and then the callback is not called; nor is it if the user cancels, or closes the
  // dialog that asked. With `needs_window` false,
  // a window that is missing is no failure.
  void shoot(std::function<void(const Scene&)> done, bool needs_window = true);
  void pick(Overlay::Task task, const Message& instruction, std::function<void(const Scene&, const Region&)> done);
  void pick_window(std::function<void(const WindowInfo&)> done);
  // Outlines the regions that `find` gives, until a key or a click. `caption` is told how many they are.
  void show_marks(std::function<std::vector<Region>(const Scene&)> find, std::function<Message(std::size_t)> caption);

  // The screen as it is now, with no stepping aside: what the Studio covers is as in the last picture. Nothing if there
  // has been none, or while one is being taken.
  [[nodiscard]] std::optional<Scene> glance();
  [[nodiscard]] const std::optional<Scene>& last_scene() const { return last_scene_; }
  [[nodiscard]] bool has_just_looked() const;
  // It must not be destroyed meanwhile.
  [[nodiscard]] bool is_busy() const { return aside_.has_value(); }

 private:
  enum class Target : std::uint8_t { Needed, IfThere, Ignored };

  void step_aside(Target target, std::function<void(const Scene&)> then);
  void look_when_aside(std::optional<WindowId> window, int tries_left, std::function<void(const Scene&)> then);
  // False if the dialog that asked has closed meanwhile.
  bool come_back();
  // To be asked before coming back. Nothing if it is the Studio's, or if there is no telling.
  [[nodiscard]] std::optional<WindowInfo> window_under(const Region& region);
  [[nodiscard]] Scene look_at(std::optional<WindowId> window);

  QWidget& studio_;
  UsersDesktop& desktop_;
  std::function<std::string()> attached_title_;
  std::optional<OwnWindows> aside_;
  std::optional<Scene> last_scene_;
  std::optional<WindowId> last_window_;
  QElapsedTimer since_last_scene_;
};

}  // namespace sindarin::studio
