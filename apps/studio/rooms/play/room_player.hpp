#pragma once

#include <QTimer>
#include <deque>

#include "studio/output/console.hpp"
#include "studio/output/place_list.hpp"
#include "studio/pictures/background_work.hpp"
#include "studio/rooms/play/room_animation.hpp"
#include "studio/rooms/play/stack_lights.hpp"
#include "studio/rooms/play/transport.hpp"
#include "studio/rooms/play/user_controls.hpp"

namespace sindarin::studio {

// Plays a room in real time, on the floor that it is given. Nothing is stored.
//
// The engine works away from the window's thread, on one action at a time, so no room can hold the window up.
class RoomPlayer final : public QWidget {
 public:
  // The room has no errors. What it does is explained in the console.
  RoomPlayer(std::shared_ptr<const wired::Room> room, RoomGrid& floor, Console& console,
             const std::function<void(std::size_t line)>& go_to_line);

  // For the caller to put above the floor, and to delete with the player.
  [[nodiscard]] QWidget* transport() const { return transport_; }
  // Whether all that the user has asked for is done, and on show.
  [[nodiscard]] bool has_caught_up() const { return waiting_.empty() && !is_acting_; }

 private:
  struct Request {
    RoomRun::Action action;
    Bubble bubble;
    bool moves_clock = false;
  };

  void request(Request request);
  void tick();
  void start(Request request, bool is_users);
  void take_news(RoomNews news, const Request& request);
  void write_log(const RoomNews& news);
  void show_values(const RoomNews& news);
  void fade(double seconds);

  std::shared_ptr<const wired::Room> room_;
  RoomGrid& floor_;
  Console& console_;
  std::shared_ptr<RoomRun> run_;
  RoomAnimation animation_;
  Transport* transport_;
  UserControls* controls_;
  StackLights* lights_;
  PlaceList* values_;
  bool shows_timer_ = false;

  QTimer frames_;
  QElapsedTimer since_frame_;
  std::deque<Request> waiting_;
  bool is_acting_ = false;
  bool has_news_ = false;
  double seconds_owed_ = 0;  // To the room's clock.
  double lines_allowed_ = 0;
  std::size_t lines_left_out_ = 0;
  QElapsedTimer since_note_;
  BackgroundWork work_;
};

}  // namespace sindarin::studio
