#pragma once

#include <QListWidget>

#include "studio/rooms/play/room_run.hpp"

namespace sindarin::studio {

// A room's stacks, each of which lights up as it fires: yellow if it runs, and red if its conditions fail.
class StackLights final : public QListWidget {
 public:
  explicit StackLights(const wired::Room& room);

  void light(const std::map<std::uint32_t, RoomNews::Runs>& stacks);
  void fade(double seconds);

 private:
  bool viewportEvent(QEvent* event) override;
  void updateGeometries() override;

  std::vector<RoomNews::Runs> totals_;
  std::map<int, double> glows_;  // By row: up to 1 for one that ran, and down to -1 for one that did not.
};

}  // namespace sindarin::studio
