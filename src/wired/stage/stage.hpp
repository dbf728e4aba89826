#pragma once

#include <set>

#include "wired/stage/firing_queue.hpp"
#include "wired/stage/narrator.hpp"
#include "wired/stage/trigger_index.hpp"
#include "wired/state/walks.hpp"

namespace sindarin::wired {

// A variable that has been written, before anybody has been told.
struct Write {
  VariableId variable = 0;
  Holder holder;
  std::optional<Int> before;
  Int after = 0;
  Message steps;  // For the explanation.
  Span span;
};

// All that a running room is made of, and the changes that several kinds of box make alike. Internal to the engine.
struct Stage {
  Stage(const Room& played, const std::vector<KeptValue>& kept, Random& chance, Listener audience)
      : room(played), state(played, kept), triggers(played), random(chance), listener(std::move(audience)) {}
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  // Whether anything has to know of each write to it.
  [[nodiscard]] bool follows(VariableId variable) const;
  // Explains the write, keeps it and fires its triggers.
  void announce(const Write& write, Firing* cause);
  void send_signal(std::string_view antenna, const Firing& carried, Firing* cause, Span span);

  // Fires walk_on_furni or walk_off_furni for each of those furni, or for each on that tile.
  void tread(BoxId trigger, Holder user, const Holders& furni, Firing* cause);
  void tread(BoxId trigger, Holder user, Point tile, Firing* cause) {
    if (triggers.hears(trigger)) tread(trigger, user, state.those_on(Scope::Furni, tile), cause);
  }
  // Fires user_reached, if anybody is beside them.
  void meet_neighbours(Holder user);
  // For every move that a box makes: ends the user's walk, explains the move, and fires both tiles' triggers.
  void move_user(Holder user, Point tile, Firing* cause, Span span) {
    carry_user(user, tile, state.those_on(Scope::Furni, state.tile_of(Scope::User, user)), cause, span);
  }
  // The same, after furni have moved. Those that were underfoot, and still are, fire nothing.
  void carry_user(Holder user, Point tile, Holders underfoot, Firing* cause, Span span);
  // Why a user or a furni cannot be there, if they cannot.
  [[nodiscard]] std::optional<Message> objection_to(Point tile, std::optional<Holder> furni = std::nullopt);
  // At the box, once in a run.
  void warn(const Box& box, const Message& message);

  const Room& room;
  RoomState state;
  TriggerIndex triggers;
  Random& random;
  Listener listener;
  Duration now{};
  Narrator narrator{room, state, listener, now};
  FiringQueue queue{room, listener};
  Walks walks;
  WayFinder way_finder;
  std::map<Int, Holder> leavers;    // By their order of entry. They go once no firing waits.
  std::optional<Holder> departing;  // Has stepped off the floor, so no box can move them.
  Duration timer_start{};
  std::size_t next_mark = 0;
  std::set<const Box*> warned_of;
};

}  // namespace sindarin::wired
