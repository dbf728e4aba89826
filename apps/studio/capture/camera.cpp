#include "studio/capture/camera.hpp"

#include <QPainter>
#include <QTimer>

#include "studio/capture/messages.hpp"
#include "studio/kit/widgets.hpp"

namespace sindarin::studio {

ImageView Scene::view(const Region& region) const {
  const ImageView whole{.pixels = reinterpret_cast<const std::uint32_t*>(shot.picture.constBits()),
                        .width = shot.picture.width(),
                        .height = shot.picture.height(),
                        .stride = shot.picture.width()};
  return whole.part(region.at(region.corner() - shot.corner));
}

Scene Camera::look_at(std::optional<WindowId> window) {
  Scene scene{.shot = desktop_.shoot()};
  const std::optional<Region> area = window ? desktop_.windows().client_area(*window) : std::nullopt;
  scene.field = overlap(area.value_or(scene.bounds()), scene.bounds());
  scene.origin = area ? area->corner() : Point{};
  return scene;
}

void Camera::step_aside(Target target, std::function<void(const Scene&)> then) {
  if (aside_) return;
  std::optional<WindowId> window;
  const bool is_aside = try_or_show(&window_on_top(studio_), [&] {
    const std::string title = target == Target::Ignored ? "" : attached_title_();
    try {
      desktop_.ask_to_see_all();
    } catch (const Failure&) {
      if (target != Target::IfThere) throw;
    }
    Windows& windows = desktop_.windows();
    windows.leave_out(studio_.winId());
    std::vector<WindowInfo> candidates = title.empty() ? std::vector<WindowInfo>() : matching(windows.list(), title);
    std::erase_if(candidates, [](const WindowInfo& each) { return is_own_window(each.id); });
    if (!title.empty() && (target != Target::IfThere || candidates.size() == 1)) {
      window = candidates.size() == 1 ? candidates.front().id : find_window(windows, title).id;
      windows.activate(*window);
    }
    aside_.emplace(studio_, desktop_);
  });
  constexpr int tries = 4;
  if (is_aside) look_when_aside(window, tries, std::move(then));
}

void Camera::look_when_aside(std::optional<WindowId> window, int tries_left, std::function<void(const Scene&)> then) {
  constexpr int time_to_redraw = 300;
  QTimer::singleShot(time_to_redraw, &studio_, [this, window, tries_left, then = std::move(then)] {
    try {
      // The user may have told the desktop to keep the Studio on top.
      if (tries_left > 1 && aside_ && !aside_->keep_aside()) {
        look_when_aside(window, tries_left - 1, then);
        return;
      }
      last_scene_ = look_at(window);
    } catch (const Failure& failure) {
      come_back();
      show_failure(&window_on_top(studio_), failure);
      return;
    }
    last_window_ = window;
    then(Scene(*last_scene_));
  });
}

bool Camera::come_back() {
  since_last_scene_.start();
  OwnWindows windows = std::move(*aside_);
  aside_.reset();
  return windows.bring_back();
}

std::optional<WindowInfo> Camera::window_under(const Region& region) {
  try {
    const auto window = desktop_.window_at(region.corner() + Point{region.width / 2, region.height / 2});
    return window && !is_own_window(window->id) ? window : std::nullopt;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

bool Camera::has_just_looked() const {
  constexpr int lately = 20'000;
  return last_scene_ && since_last_scene_.isValid() && !since_last_scene_.hasExpired(lately);
}

std::optional<Scene> Camera::glance() {
  if (aside_ || !last_scene_) return std::nullopt;
  try {
    const std::vector<Region> covered = areas_of_own_windows(desktop_);
    const Region& field = last_scene_->field;
    const bool is_hidden =
        std::ranges::any_of(covered, [&](const Region& own) { return overlap(own, field) == field; });
    Scene scene = is_hidden ? *last_scene_ : look_at(last_window_);
    scene.covered = covered;
    if (is_hidden) return scene;
    QPainter painter(&scene.shot.picture);
    for (const Region& own : covered) {
      const QRect area = to_rect(own.at(own.corner() - scene.shot.corner));
      // The last picture follows the attached window, if that has moved since.
      const Point shift = last_scene_->origin - last_scene_->shot.corner - (scene.origin - scene.shot.corner);
      painter.drawImage(area.topLeft(), last_scene_->shot.picture.copy(
                                            area.translated(static_cast<int>(shift.x), static_cast<int>(shift.y))));
    }
    painter.end();
    return scene;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

void Camera::shoot(std::function<void(const Scene&)> done, bool needs_window) {
  step_aside(needs_window ? Target::Needed : Target::IfThere, [this, done = std::move(done)](const Scene& scene) {
    if (come_back()) done(scene);
  });
}

void Camera::pick(Overlay::Task task, const Message& instruction,
                  std::function<void(const Scene&, const Region&)> done) {
  step_aside(Target::Needed, [this, task, instruction, done = std::move(done)](const Scene& scene) {
    new Overlay(desktop_,
                {.task = task, .shot = scene.shot, .origin = scene.origin, .instruction = tr_text(instruction)},
                [this, scene, done](std::optional<Region> region) {
                  Scene picked = scene;
                  if (region) picked.picked_window = window_under(*region);
                  if (come_back() && region) done(picked, *region);
                });
  });
}

void Camera::pick_window(std::function<void(const WindowInfo&)> done) {
  step_aside(Target::Ignored, [this, done = std::move(done)](const Scene& scene) {
    new Overlay(desktop_, {.shot = scene.shot, .instruction = tr_text(msg::ui_click_a_window())},
                [this, done](std::optional<Region> point) {
                  const std::optional<WindowInfo> window = point ? window_under(*point) : std::nullopt;
                  if (come_back() && window) done(*window);
                });
  });
}

void Camera::show_marks(std::function<std::vector<Region>(const Scene&)> find,
                        std::function<Message(std::size_t)> caption) {
  step_aside(Target::Needed, [this, caption = std::move(caption), find = std::move(find)](const Scene& scene) {
    const std::vector<Region> marks = find(scene);
    new Overlay(desktop_,
                {.task = Overlay::Task::Look,
                 .shot = scene.shot,
                 .instruction = tr_text(caption(marks.size())),
                 .marks = marks},
                [this](std::optional<Region>) { come_back(); });
  });
}

}  // namespace sindarin::studio
