#include "studio/capture/camera.hpp"

#include <QTimer>

#include "studio/capture/focus.hpp"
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

void Camera::step_aside(Target target, std::function<void(const Scene&)> then) {
  constexpr int time_to_redraw = 300;
  if (is_busy_) return;
  std::optional<WindowId> window;
  is_busy_ = try_or_show(&studio_, [&] {
    const std::string title = target == Target::Ignored ? "" : attached_title_();
    Windows& windows = desktop_.windows();
    windows.leave_out(studio_.winId());
    if (!title.empty() && (target != Target::IfThere || matching(windows.list(), title).size() == 1)) {
      window = find_window(windows, title).id;
      windows.activate(*window);
    }
    desktop_.put_aside(studio_.winId());
  });
  if (!is_busy_) return;
  QTimer::singleShot(time_to_redraw, &studio_, [this, window, then = std::move(then)] {
    Scene scene;
    const bool has_scene = try_or_show(&studio_, [&] {
      scene.shot = desktop_.shoot();
      const std::optional<Region> area = window ? desktop_.windows().client_area(*window) : std::nullopt;
      scene.field = overlap(area.value_or(scene.bounds()), scene.bounds());
      scene.origin = area ? area->corner() : Point{};
    });
    if (has_scene) {
      then(scene);
    } else {
      come_back();
    }
  });
}

void Camera::come_back() {
  is_busy_ = false;
  studio_.raise();
  bring_to_front(studio_, desktop_);
}

void Camera::shoot(std::function<void(const Scene&)> done, bool needs_window) {
  step_aside(needs_window ? Target::Needed : Target::IfThere, [this, done = std::move(done)](const Scene& scene) {
    come_back();
    done(scene);
  });
}

void Camera::pick(Overlay::Task task, const Message& instruction,
                  std::function<void(const Scene&, const Region&)> done) {
  step_aside(Target::Needed, [this, task, instruction, done = std::move(done)](const Scene& scene) {
    new Overlay(desktop_,
                {.task = task, .shot = scene.shot, .origin = scene.origin, .instruction = tr_text(instruction)},
                [this, scene, done](std::optional<Region> region) {
                  come_back();
                  if (region) done(scene, *region);
                });
  });
}

void Camera::pick_window(std::function<void(const WindowInfo&)> done) {
  step_aside(Target::Ignored, [this, done = std::move(done)](const Scene& scene) {
    new Overlay(desktop_, {.shot = scene.shot, .instruction = tr_text(msg::ui_click_a_window())},
                [this, done](std::optional<Region> point) {
                  std::optional<WindowInfo> window;
                  if (point) try_or_show(&studio_, [&] { window = desktop_.window_at(point->corner()); });
                  come_back();
                  if (window) done(*window);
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
