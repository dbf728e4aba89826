#pragma once

#include <map>

#include <unordered_map>

#include "wired/check/room.hpp"
#include "wired/engine/column.hpp"

namespace sindarin::wired {

// A furni or a user. A user's slot is used again after they leave, with another `visit`.
struct Holder {
  std::uint32_t slot = 0;
  std::uint32_t visit = 0;

  friend bool operator==(Holder, Holder) = default;
};
using Holders = std::vector<Holder>;

// A permanent variable of one holder.
struct KeptValue {
  std::string variable;
  Scope scope = Scope::Global;
  std::string holder;        // Empty for a global.
  std::optional<Int> value;  // Nothing if it has been removed.
};

// Who is in a room, where everything stands, and the values of all but context variables.
class RoomState {
 public:
  // `kept` are the permanent values from earlier runs.
  RoomState(const Room& room, const std::vector<KeptValue>& kept);

  // Throws a Failure if that user is here already.
  Holder enter(const std::string& name);
  void leave(Holder user);
  [[nodiscard]] bool is_here(Holder user) const { return visits_[user.slot] == user.visit; }
  [[nodiscard]] std::optional<Holder> find_user(const std::string& name) const;
  // In their order of entry.
  const Holders& users();
  [[nodiscard]] const std::string& name_of(Scope scope, Holder holder) const;

  [[nodiscard]] Column& column(VariableId variable) { return columns_[variable]; }
  // Whether `note_write` has anything to do for it.
  [[nodiscard]] bool tracks(VariableId variable) const;
  // To be called after a value is changed, given or removed.
  void note_write(VariableId variable, Holder holder);

  [[nodiscard]] Point tile_of(Scope scope, Holder holder) const;
  void move_user(Holder user, Point tile);
  // In the file's order, and in order of entry.
  [[nodiscard]] Holders furni_on(Point tile) const;
  [[nodiscard]] Holders users_round(Point tile) const;

  // The permanent values that have been written since the last call.
  std::vector<KeptValue> take_changes();

 private:
  // Who is on each tile, by a rank that gives their order.
  class TileIndex {
   public:
    void put(Holder holder, Int rank, std::optional<Point> tile);
    void add_those_on(Point tile, std::map<Int, Holder>& found) const;

   private:
    using Entry = std::tuple<Int, Int, Int>;
    std::map<Entry, Holder> holders_;
    std::unordered_map<std::uint32_t, Entry> entries_;
  };

  void restore(const KeptValue& kept);
  void index_user(Holder user, bool is_here);
  void keep_change(VariableId variable, Holder holder);

  const Room& room_;
  std::vector<Column> columns_;
  std::vector<VariableId> user_variables_;
  std::vector<std::string> user_names_;  // These two by slot.
  std::vector<std::uint32_t> visits_;
  std::vector<std::uint32_t> free_slots_;
  std::unordered_map<std::string, Holder> users_by_name_;
  Holders users_;  // With some who have left.
  Int entries_ = 0;
  // The permanent values of those who are not here.
  std::unordered_map<std::string, std::vector<std::pair<VariableId, Int>>> luggage_;
  MemoryShare users_share_;
  std::map<std::pair<VariableId, std::string>, std::optional<Int>> changes_;
  bool needs_user_tiles_;
  TileIndex furni_tiles_;
  TileIndex user_tiles_;
};

}  // namespace sindarin::wired
