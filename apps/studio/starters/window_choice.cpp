#include "studio/starters/window_choice.hpp"

#include "base/text/text.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/starters/messages.hpp"
#include "tooling/starters/messages.hpp"
#include "tooling/starters/window_title.hpp"

namespace sindarin::studio {

WindowChoice::WindowChoice(Source source, CaptureTools tools)
    : tools_(tools),
      source_(source),
      scope_(make_named<QComboBox>("scope", msg::ui_works_in)),
      title_(make_named<QLineEdit>("title", msg::starter_window)) {
  setObjectName("window_choice");
  const bool has_button = source == Source::OwnButton;
  scope_->addItems(
      {tr_text(has_button ? msg::ui_any_window() : msg::ui_all_the_screen()), tr_text(msg::ui_one_window())});
  title_->setPlaceholderText(tr_text(msg::ui_part_of_title()));
  title_->setToolTip(tr_text(msg::ui_part_of_title()));
  QSizePolicy keeps_its_room = title_->sizePolicy();
  keeps_its_room.setRetainSizeWhenHidden(true);
  title_->setSizePolicy(keeps_its_room);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(4);
  row->addWidget(scope_);
  row->addWidget(title_, 1);
  if (has_button) {
    const auto capture = [this] { tools_.camera.pick_window([this](const WindowInfo& window) { take(window); }); };
    row->addWidget(make_button("capture", msg::ui_capture, capture, Icon::Capture));
  }
  connect(scope_, &QComboBox::activated, this, [this] {
    show_state();
    on_change();
  });
  show_state();
}

void WindowChoice::show_state() {
  title_->setVisible(is_for_window());
  scope_->setEnabled(source_ == Source::OwnButton || window_);
}

void WindowChoice::take(const WindowInfo& window) {
  // A second capture in the same window keeps what the user has chosen since the first.
  const bool is_same = window_ && window_->id == window.id;
  if (!is_same || source_ == Source::OwnButton) scope_->setCurrentIndex(1);
  window_ = window;
  if (!is_same) {
    try_or_show(this, [&] {
      Windows& windows = tools_.desktop.windows();
      title_->setText(to_qt(starters::lasting_title(window, windows.program(window.id), windows.list())));
      title_->setCursorPosition(0);
    });
  }
  show_state();
}

Region WindowChoice::take_window_under(const Scene& scene, const Region& region) {
  area_ = {};
  if (scene.picked_window && !scene.picked_window->title.empty())
    try_or_show(this,
                [&] { area_ = tools_.desktop.windows().client_area(scene.picked_window->id).value_or(Region{}); });
  if (const Region inside = overlap(region, area_); !inside.empty()) {
    take(*scene.picked_window);
    return inside;
  }
  forget_window();
  return region;
}

void WindowChoice::forget_window() {
  window_.reset();
  scope_->setCurrentIndex(0);
  show_state();
}

std::string WindowChoice::title() const {
  return is_for_window() ? title_->text().toStdString() : "";
}

Region WindowChoice::in_script(const Region& region) const {
  return is_for_window() ? region.at(region.corner() - area_.corner()) : region;
}

Region WindowChoice::field_in(const Scene& scene) const {
  return is_for_window() ? overlap(area_, scene.bounds()) : scene.bounds();
}

void WindowChoice::require_sound() {
  if (!is_for_window()) return;
  const auto refuse = [this](const Message& reason) {
    title_->setFocus();
    throw Failure(reason);
  };
  if (trim(title()).empty()) refuse(msg::ui_title_is_empty());
  // A game that is not open yet can be named by hand, but a captured place belongs to its own window.
  Windows& windows = tools_.desktop.windows();
  const std::optional<std::string> captured = window_ ? windows.title(window_->id) : std::nullopt;
  const std::vector<WindowInfo> matches = matching(windows.list(), title());
  if (source_ == Source::CapturedPlace && captured && std::ranges::count(matches, *captured, &WindowInfo::title) == 0)
    refuse(msg::ui_title_is_not_its(in_quotes(title()), in_quotes(*captured)));
  const auto other =
      std::ranges::find_if(matches, [&](const WindowInfo& one) { return one.title != matches[0].title; });
  if (other != matches.end()) refuse(msg::ui_title_fits_two(in_quotes(matches[0].title), in_quotes(other->title)));
}

}  // namespace sindarin::studio
