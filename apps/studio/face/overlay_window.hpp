#pragma once

#include <QWidget>

#include "desktop/overlays.hpp"

namespace sindarin::studio {

// A window over everything, which takes no focus, click or key, and which no macro sees.
class OverlayWindow : public QWidget {
 public:
  // It does not come to a place that has been read within `shyness`.
  OverlayWindow(Overlays& overlays, Duration shyness);

  // At the first of these where it may be. With none, it is hidden.
  void want(std::vector<Region> places);
  [[nodiscard]] bool is_wanted() const { return !places_.empty(); }
  // Makes way for a read, or comes back after one.
  void keep_up();

 private:
  bool try_place(std::size_t choice, Duration calm);

  Overlays& overlays_;
  Duration shyness_;
  std::vector<Region> places_;
  std::size_t choice_ = 0;
};

}  // namespace sindarin::studio
