// What each effect does. Internal to the engine.
#pragma once

#include "wired/stage/stage.hpp"

namespace sindarin::wired {

// One effect of one firing, with what most effects begin by asking.
struct Act {
  struct Target {
    Holder holder;
    Int number = 0;  // What it gets of the box's number or reference.
  };

  // Those that are still here and have a number. It explains why any other is left out.
  [[nodiscard]] std::vector<Target> targets() const;
  // It explains if there are none.
  [[nodiscard]] std::vector<Point> places() const;
  void skip(std::optional<Holder> holder, const Message& why) const { stage.narrator.skip(box, holder, why); }
  // A built-in variable.
  void write(VariableId variable, Holder holder, Int value) const;
  // The same, but it skips a holder that has the value already.
  void change(VariableId variable, Holder holder, Int value) const;
  // Null if the stack has none.
  [[nodiscard]] const Box* addon(BoxId id) const { return stage.room.stacks[firing.stack].addon(id); }

  Stage& stage;
  Firing& firing;
  const Box& box;
  RoomState& state = stage.state;
  FiringView view{stage.room, stage.state, firing};
};

// variables.cpp
void change_variables(Stage& stage, Firing& firing, std::span<const Box> batch);
void give_variable(const Act& act);
void remove_variable(const Act& act);

// telling.cpp
void send_signal(const Act& act);
void call_stack(const Act& act);
void show_message(const Act& act);

// moving.cpp
void teleport(const Act& act);
void slide(const Act& act);
void put_furni_at_places(const Act& act);
void chase_or_flee(const Act& act);

// furnishing.cpp
void toggle_furni(const Act& act);
void restore_furni(const Act& act);
void set_visible(const Act& act);
void place_furni(const Act& act);
void remove_furni(const Act& act);

// games.cpp
void set_frozen(const Act& act);
void kick(const Act& act);
void set_team(const Act& act);
void give_score(const Act& act);
void start_game(const Act& act);
void end_game(const Act& act);
void reset_timer(const Act& act);

void run_group(Stage& stage, Firing& firing, const Group& group);

}  // namespace sindarin::wired
