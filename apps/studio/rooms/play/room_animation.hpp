#pragma once

#include <unordered_map>

#include "studio/rooms/floor/scene.hpp"

namespace sindarin::studio {

// Turns the moments of a room into something to watch: pieces glide to where they are, users who share a tile stand
// side by side, and bubbles stay long enough to be read. Times are the watcher's, in seconds.
class RoomAnimation {
 public:
  // Its bubbles are the new ones.
  void show(RoomScene moment);
  void add_bubble(Bubble bubble);
  void mark_user(const QString& name);
  // Gliding goes on while the room is paused, and bubbles do not fade then. `speed` is that of the room's clock.
  void glide(double seconds, double speed);
  void fade(double seconds);

  [[nodiscard]] RoomScene scene() const;

 private:
  struct Pose {
    Point tile;
    QPointF lag;  // From where the piece belongs to where it is drawn, in tiles.
    QPointF shift;
  };
  using Poses = std::unordered_map<std::uint64_t, Pose>;

  template <typename Pieces>
  void follow(const Pieces& pieces, Poses& poses);

  RoomScene moment_;
  Poses furni_poses_;
  Poses user_poses_;
  bool has_begun_ = false;
  QString marked_;
  std::vector<std::pair<Bubble, double>> bubbles_;  // With the time that each has left.
  std::vector<Ripple> ripples_;
};

}  // namespace sindarin::studio
