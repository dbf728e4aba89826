#pragma once

#include "desktop/view.hpp"
#include "studio/face/overlay_window.hpp"
#include "studio/kit/theme.hpp"

namespace sindarin::studio {

// A small plaque with a heading, a text or both. They are only ever drawn as plain text.
class Label final : public OverlayWindow {
 public:
  struct Content {
    QString heading;
    QString text;
    Hue hue = Hue::Green;
    Point corner = nowhere;  // For the top of the monitor that is in use.

    friend bool operator==(const Content&, const Content&) = default;
  };

  Label(Overlays& overlays, DesktopView& desktop);

  // With neither heading nor text, it is hidden.
  void set(Content content);

 private:
  void paintEvent(QPaintEvent* event) override;
  [[nodiscard]] QFont text_font() const;
  [[nodiscard]] int margin() const { return fontMetrics().height() / 2; }
  [[nodiscard]] QSize size_for(const Content& content) const;
  [[nodiscard]] std::vector<Region> places() const;
  void choose_monitor(Point corner);

  Overlays& overlays_;
  DesktopView& desktop_;
  Content content_;
  QSize size_;
  Point own_corner_;
  Region monitor_;
  std::vector<Region> taken_;  // By other labels, when this one appeared.
};

}  // namespace sindarin::studio
