#pragma once

#include <QElapsedTimer>
#include <map>

#include "studio/rooms/floor/scene.hpp"
#include "wired/engine/engine.hpp"

namespace sindarin::studio {

// How a room stands after one action, and what it did meanwhile.
struct RoomNews {
  struct Value {
    QString holder;  // Empty for a global.
    wired::VariableId variable = 0;
    wired::Int number = 0;
  };
  struct Runs {
    std::size_t held = 0;
    std::size_t unmet = 0;
  };

  Duration time{};
  Duration timer{};
  RoomScene scene;  // A walker is shifted by as much of the step as is done.
  std::vector<Value> values;
  std::array<wired::Int, 4> team_scores{};
  bool is_game_on = false;

  std::map<std::uint32_t, Runs> stacks;
  std::vector<wired::Explanation> lines;
  std::size_t lines_left_out = 0;
  std::vector<Diagnostic> warnings;
  Message failure;  // Empty if the action came to its end.
};

// A room's engine, with limits on what one action may take and tell. It touches no widget, so any one thread may use
// it.
class RoomRun {
 public:
  using Action = std::function<void(wired::Engine&)>;

  // The room has no errors.
  explicit RoomRun(std::shared_ptr<const wired::Room> room);

  RoomNews perform(const Action& action, std::size_t most_lines);

 private:
  wired::Listener make_listener();
  void describe_furni();
  void describe_users();
  // The room's own variables, and that built-in one where it is not 0.
  void list_values(wired::Scope scope, std::span<const wired::Holder> holders,
                   std::optional<wired::VariableId> built_in);

  std::shared_ptr<const wired::Room> room_;
  RoomScene declared_;
  RoomNews news_;
  std::size_t most_lines_ = 0;
  QElapsedTimer action_time_;
  Random random_{std::nullopt};
  wired::Engine engine_;
};

// Lets up to that much time pass. A room that cannot keep up falls behind the clock, and loses nothing.
void keep_pace(wired::Engine& engine, Duration time);
// To the next thing that is due, or by half a second if that is sooner.
void take_one_step(wired::Engine& engine);

}  // namespace sindarin::studio
