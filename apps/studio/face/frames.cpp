#include "studio/face/frames.hpp"

#include <QApplication>
#include <QFontMetrics>
#include <QPainter>
#include <algorithm>
#include <array>

#include "tooling/face/protocol.hpp"

namespace sindarin::studio {
namespace {

using namespace std::chrono_literals;

constexpr Duration time_shown = 1s;
// Even if others are waiting. A frame is costly, and one that only flashed would be of no use.
constexpr Duration least_time_shown = 500ms;

// Two colours, so that it shows on any ground.
class Edge final : public OverlayWindow {
 public:
  explicit Edge(Overlays& overlays) : OverlayWindow(overlays, Duration::zero()) {}

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0xFF1F8F));
    const int inset = std::min(width(), height()) / 3;
    const bool is_level = width() > height();
    painter.fillRect(rect().adjusted(inset, is_level ? inset : 0, -inset, is_level ? -inset : 0), Qt::white);
  }
};

// Just outside the region, unless that is off the screen. A tiny one gets a frame that can be seen.
std::array<Region, 4> edges_round(const Region& region, const Region& screen) {
  const std::int64_t thick = std::max(QFontMetrics(QApplication::font()).height() / 4, 3);
  const auto margin = [thick](std::int64_t side) {
    return thick + std::max<std::int64_t>(((6 * thick) - side) / 2, 0);
  };
  const Point by{.x = margin(region.width), .y = margin(region.height)};
  const Region box =
      overlap({region.x - by.x, region.y - by.y, region.width + (2 * by.x), region.height + (2 * by.y)}, screen);
  const std::int64_t side = box.height - (2 * thick);
  return {Region{box.x, box.y, box.width, thick}, Region{box.x, box.bottom() - thick, box.width, thick},
          Region{box.x, box.y + thick, thick, side}, Region{box.right() - thick, box.y + thick, thick, side}};
}

Region own_bounds(DesktopView& desktop) {
  Region all;
  for (const Pane& pane : desktop.panes()) all = enclosing(all, pane.own);
  return all;
}

}  // namespace

void Frames::retire_oldest() {
  for (const auto& edge : shown_.front().edges) edge->want({});
  spare_.push_back(std::move(shown_.front().edges));
  shown_.pop_front();
}

void Frames::add(const Region& region) {
  std::erase(waiting_, region);
  if (waiting_.size() == face::most_frames) waiting_.pop_front();
  waiting_.push_back(region);
}

void Frames::clear() {
  waiting_.clear();
  while (!shown_.empty()) retire_oldest();
}

bool Frames::show(const Region& region, Duration now) {
  if (overlap(region, desktop_.screen().bounds()).empty()) return true;
  const Region screen = own_bounds(desktop_);
  const Region visible = overlap(desktop_.own_region(region), screen);
  if (visible.empty()) return true;
  Frame frame{.region = visible, .since = now};
  if (const auto same = std::ranges::find(shown_, visible, &Frame::region); same != shown_.end()) {
    frame.edges = std::move(same->edges);
    shown_.erase(same);
  } else {
    if (shown_.size() == face::most_frames) {
      if (now < shown_.front().since + least_time_shown) return false;
      retire_oldest();
    }
    if (!spare_.empty()) {
      frame.edges = std::move(spare_.front());
      spare_.pop_front();
    }
    for (std::size_t i = 0; const Region& place : edges_round(visible, screen)) {
      if (i == frame.edges.size()) frame.edges.push_back(std::make_unique<Edge>(overlays_));
      frame.edges[i++]->want(place.empty() ? std::vector<Region>{} : std::vector{place});
    }
  }
  shown_.push_back(std::move(frame));
  return true;
}

void Frames::keep_up(Duration now) {
  while (!shown_.empty() && now >= shown_.front().since + time_shown) retire_oldest();
  std::erase_if(waiting_, [&](const Region& region) { return show(region, now); });
  for (const Frame& frame : shown_) {
    for (const auto& edge : frame.edges) edge->keep_up();
  }
}

}  // namespace sindarin::studio
