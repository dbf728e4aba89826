#include "studio/capture/own_windows.hpp"

#include <QApplication>
#include <QTimer>
#include <algorithm>
#include <cmath>

#include "studio/capture/focus.hpp"

namespace sindarin::studio {
namespace {

// A window that is put aside may still show, and its thumbnails must not be taken for the things themselves.
QWidget* draw_curtain(QWidget& window) {
  auto* curtain = new QWidget(&window);
  curtain->setAutoFillBackground(true);
  curtain->setGeometry(window.rect());
  curtain->show();
  return curtain;
}

}  // namespace

QWidget& window_on_top(QWidget& otherwise) {
  QWidget* const dialog = QApplication::activeModalWidget();
  return dialog != nullptr ? *dialog : otherwise;
}

bool is_own_window(WindowId window) {
  return QWidget::find(window) != nullptr;
}

std::vector<Region> areas_of_own_windows(UsersDesktop& desktop) {
  std::vector<Region> areas;
  for (const QWidget* window : QApplication::topLevelWidgets()) {
    if (!window->isVisible() || window->isMinimized()) continue;
    const std::optional<Region> inside = desktop.windows().client_area(window->winId());
    if (!inside) continue;
    const auto pixels = [window](int length) { return std::llround(length * window->devicePixelRatio()); };
    const QPoint margin = window->geometry().topLeft() - window->frameGeometry().topLeft();
    const QSize frame = window->frameSize() - window->size();
    areas.push_back({inside->x - pixels(margin.x()), inside->y - pixels(margin.y()),
                     inside->width + pixels(frame.width()), inside->height + pixels(frame.height())});
  }
  return areas;
}

OwnWindows::OwnWindows(QWidget& main, UsersDesktop& desktop)
    : desktop_(&desktop), windows_{&main}, top_(&window_on_top(main)) {
  // Each comes after its parent.
  for (QWidget* child : main.findChildren<QWidget*>()) {
    if (child->isVisible() && child->windowType() == Qt::Dialog) windows_.emplace_back(child);
  }
  if (std::ranges::count(windows_, top_) == 0) windows_.push_back(top_);
  for (QWidget* window : windows_) {
    // Windows hides a dialog by itself when its parent is minimised.
    if (window == &main || desktop.windows().title(window->winId())) desktop.put_aside(window->winId());
  }
  for (QWidget* window : windows_) curtains_.emplace_back(draw_curtain(*window));
}

bool OwnWindows::keep_aside() {
  std::vector<WindowId> ids;
  for (const QWidget* window : windows_) {
    if (window != nullptr && window->isVisible()) ids.push_back(window->winId());
  }
  return desktop_->keep_aside(ids);
}

bool OwnWindows::bring_back() {
  for (const QWidget* curtain : curtains_) delete curtain;
  const bool is_wanted = top_ != nullptr && (top_ == windows_.front() || top_->isVisible());
  if (is_wanted && windows_.back() != top_) windows_.push_back(top_);
  for (QWidget* window : windows_) {
    if (window == nullptr || (window != windows_.front() && !window->isVisible())) continue;
    window->raise();
    bring_to_front(*window, *desktop_);
  }
  // Windows restores the main window a moment later, and then makes that the active one.
  if (is_wanted && top_ != windows_.front())
    QTimer::singleShot(0, top_, [top = top_, desktop = desktop_] { bring_to_front(window_on_top(*top), *desktop); });
  return is_wanted;
}

}  // namespace sindarin::studio
