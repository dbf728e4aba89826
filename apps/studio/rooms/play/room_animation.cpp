#include "studio/rooms/play/room_animation.hpp"

#include <cmath>
#include <map>

namespace sindarin::studio {
namespace {

constexpr std::size_t most_bubbles = 24;
constexpr std::ptrdiff_t most_bubbles_of_one = 3;
constexpr std::size_t most_ripples = 40;
constexpr double fading_time = 0.4;

void stand_side_by_side(const std::vector<UserPiece*>& crowd) {
  constexpr double figure_width = 0.62;
  const auto count = static_cast<double>(crowd.size());
  const auto rows_for = [count](double columns) { return std::ceil(count / columns); };
  const auto size_for = [&](double columns) { return std::min(1 / (columns * figure_width), 1 / rows_for(columns)); };
  double columns = 1;
  for (std::size_t more = 2; more <= crowd.size(); ++more) {
    if (size_for(static_cast<double>(more)) > size_for(columns)) columns = static_cast<double>(more);
  }
  for (double place = 0; UserPiece * user : crowd) {
    const QPointF spot((std::fmod(place, columns) + 0.5) / columns,
                       (std::floor(place / columns) + 0.5) / rows_for(columns));
    // One who walks out of it grows back on the way.
    user->shift += (1 - user->stride) * (spot - QPointF(0.5, 0.5));
    user->size = std::lerp(size_for(columns), 1, user->stride);
    ++place;
  }
}

void spread_crowds(std::vector<UserPiece>& users) {
  std::map<std::pair<std::int64_t, std::int64_t>, std::vector<UserPiece*>> crowds;
  for (UserPiece& user : users) crowds[{user.tile.x, user.tile.y}].push_back(&user);
  for (const auto& [tile, crowd] : crowds) stand_side_by_side(crowd);
}

QPointF as_place(Point tile) {
  return {static_cast<qreal>(tile.x), static_cast<qreal>(tile.y)};
}

double length_of(QPointF way) {
  return std::hypot(way.x(), way.y());
}

}  // namespace

template <typename Pieces>
void RoomAnimation::follow(const Pieces& pieces, Poses& poses) {
  constexpr double longest_glide = 60;
  Poses followed;
  for (const Piece& piece : pieces) {
    Pose& pose = followed[piece.key] = {.tile = piece.tile, .shift = piece.shift};
    const auto before = poses.find(piece.key);
    const bool is_new = before == poses.end();
    const QPointF jump = is_new ? QPointF() : as_place(before->second.tile) - as_place(piece.tile);
    if (!is_new && length_of(jump) < longest_glide)
      pose.lag = before->second.lag + jump + before->second.shift - piece.shift;
    if (has_begun_ && (is_new || length_of(jump) > 1.5) && ripples_.size() < most_ripples)
      ripples_.push_back({piece.tile});
  }
  poses = std::move(followed);
}

void RoomAnimation::show(RoomScene moment) {
  for (Bubble& bubble : std::exchange(moment.bubbles, {})) add_bubble(std::move(bubble));
  moment_ = std::move(moment);
  spread_crowds(moment_.users);
  follow(moment_.furni, furni_poses_);
  follow(moment_.users, user_poses_);
  has_begun_ = true;
}

void RoomAnimation::add_bubble(Bubble bubble) {
  bubble.text = bubble.text.simplified();
  if (bubble.text.isEmpty()) return;
  const auto is_of_its_user = [&bubble](const auto& other) { return other.first.user == bubble.user; };
  std::erase_if(bubbles_, [&bubble](const auto& other) { return other.first == bubble; });
  if (std::ranges::count_if(bubbles_, is_of_its_user) == most_bubbles_of_one)
    bubbles_.erase(std::ranges::find_if(bubbles_, is_of_its_user));
  if (bubbles_.size() == most_bubbles) bubbles_.erase(bubbles_.begin());
  const double reading_time = 3 + (static_cast<double>(bubble.text.size()) / 25);
  bubbles_.emplace_back(std::move(bubble), reading_time);
}

void RoomAnimation::mark_user(const QString& name) {
  marked_ = name;
}

void RoomAnimation::glide(double seconds, double speed) {
  // Faster than any walk, and a long way takes hardly longer than a short one.
  const double tiles_a_second = std::max(7.0, 4 * speed);
  for (Poses* poses : {&furni_poses_, &user_poses_}) {
    for (auto& [key, pose] : *poses) {
      const double left = length_of(pose.lag);
      const double done = seconds * std::max(tiles_a_second, 10 * left);
      pose.lag *= done >= left ? 0 : 1 - (done / left);
    }
  }
  for (Ripple& ripple : ripples_) ripple.spread += seconds / 0.6;
  std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.spread >= 1; });
}

void RoomAnimation::fade(double seconds) {
  for (auto& [bubble, left] : bubbles_) left -= seconds;
  std::erase_if(bubbles_, [](const auto& bubble) { return bubble.second <= 0; });
}

RoomScene RoomAnimation::scene() const {
  RoomScene scene = moment_;
  for (FurniPiece& furni : scene.furni) furni.shift += furni_poses_.at(furni.key).lag;
  for (UserPiece& user : scene.users) {
    user.shift += user_poses_.at(user.key).lag;
    user.is_marked = user.name == marked_;
  }
  for (const auto& [bubble, left] : bubbles_)
    scene.bubbles.emplace_back(bubble).opacity = std::min(left / fading_time, 1.0);
  scene.ripples = ripples_;
  return scene;
}

}  // namespace sindarin::studio
