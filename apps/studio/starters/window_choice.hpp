#pragma once

#include <QComboBox>

#include "studio/settings/setting_editor.hpp"

namespace sindarin::studio {

// Whether a macro keeps to one window, and by which part of its title. Its parts are "scope" and "title".
class WindowChoice final : public QWidget {
 public:
  enum class Source : std::uint8_t { OwnButton, CapturedPlace };

  WindowChoice(Source source, CaptureTools tools);

  // After a pick. Gives the part of the region that is in the window under it, or all of it if there is none.
  Region take_window_under(const Scene& scene, const Region& region);
  void forget_window();
  // Empty for the whole screen.
  [[nodiscard]] std::string title() const;
  // From the screen's coordinates at the time of the pick to the script's.
  [[nodiscard]] Region in_script(const Region& region) const;
  // What the macro would have searched at the time of the pick.
  [[nodiscard]] Region field_in(const Scene& scene) const;
  // Throws a Failure if the title would not lead to the window.
  void require_sound();

  std::function<void()> on_change = [] {};

 private:
  void take(const WindowInfo& window);
  void show_state();
  [[nodiscard]] bool is_for_window() const { return scope_->currentIndex() == 1; }

  CaptureTools tools_;
  Source source_;
  QComboBox* scope_;
  QLineEdit* title_;
  std::optional<WindowInfo> window_;
  Region area_;
};

}  // namespace sindarin::studio
