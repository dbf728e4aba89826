#include "studio/picture_tools/lookout.hpp"

#include <QGuiApplication>

namespace sindarin::studio {
namespace {

bool is_same_sight(const std::optional<Scene>& one, const std::optional<Scene>& other) {
  if (!one || !other) return !one && !other;
  return one->field == other->field && one->origin == other->origin && one->covered == other->covered &&
         one->shot.picture == other->shot.picture;
}

}  // namespace

Lookout::Lookout(QWidget& widget, Camera& camera) : widget_(widget), camera_(camera) {
  timer_.setInterval(500);
  connect(&timer_, &QTimer::timeout, this, [this] {
    const bool is_in_use = widget_.isVisible() && widget_.isEnabled() && !widget_.window()->isMinimized() &&
                           &window_on_top(*widget_.window()) == widget_.window();
    // A picture of a large screen would make a drag stutter.
    if (is_in_use && !work_.is_busy() && QGuiApplication::mouseButtons() == Qt::NoButton) look();
  });
}

void Lookout::set_study(Study study) {
  study_ = std::move(study);
  is_studied_ = false;
  if (study_) {
    timer_.start();
    look();
  } else {
    timer_.stop();
    work_.cancel();
    studied_.reset();
  }
}

void Lookout::look_again() {
  camera_.shoot([this](const Scene&) { set_study(study_); });
}

void Lookout::look() {
  std::optional<Scene> now = camera_.glance();
  if (!now) now = studied_ ? studied_ : camera_.last_scene();
  if (std::exchange(is_studied_, true) && is_same_sight(now, studied_)) return;
  studied_ = now;
  work_.start([study = study_, view = View{std::move(now), camera_.last_scene()}] { return study(view); });
}

}  // namespace sindarin::studio
