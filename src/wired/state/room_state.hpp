#pragma once

#include <map>
#include <unordered_map>

#include "wired/check/room.hpp"
#include "wired/state/column.hpp"
#include "wired/state/tile_index.hpp"
#include "wired/state/tiles.hpp"

namespace sindarin::wired {

// A furni or a user. A slot is used again after its user or its copy has gone, with another `visit`. A declared furni
// keeps its slot, which is its place in the room's list, and its visit is always 0.
struct Holder {
  std::uint32_t slot = 0;
  std::uint32_t visit = 0;

  friend bool operator==(Holder, Holder) = default;
};
using Holders = std::vector<Holder>;

// Keeps those that are in `others`, or those that are not.
void sift(Holders& holders, Holders others, bool keeps_common);

// A permanent variable of one holder.
struct KeptValue {
  std::string variable;
  Scope scope = Scope::Global;
  std::string holder;        // Empty for a global.
  std::optional<Int> value;  // Nothing if it has been removed.
};

// Who and what is in a room, where they stand, and the values of all but context variables.
class RoomState {
 public:
  // `kept` are the permanent values from earlier runs.
  RoomState(const Room& room, const std::vector<KeptValue>& kept);

  // Throws a Failure if that user is here already.
  Holder enter(const std::string& name);
  void leave(Holder user);
  [[nodiscard]] std::optional<Holder> find_user(const std::string& name) const;
  // In their order of entry.
  const Holders& users();

  // Named like "coin#2".
  Holder add_copy(std::uint32_t model, Point tile);
  [[nodiscard]] std::size_t copy_count() const { return copies_by_name_.size(); }
  void remove_furni(Holder furni);
  // A declared one.
  void bring_back(Holder furni);
  // A declared one is found even if it has been removed.
  [[nodiscard]] std::optional<Holder> find_furni(const std::string& name) const;
  // Those that are here: the declared ones, and then the copies as they were made.
  const Holders& furni();
  // Which of the room's furni it is, or is a copy of.
  [[nodiscard]] std::uint32_t model_of(Holder furni) const {
    return is_copy(furni) ? copy_of(furni).model : furni.slot;
  }
  // A copy that has been removed keeps its name until its slot is used again.
  [[nodiscard]] bool knows_name_of(Holder furni) const {
    return !is_copy(furni) || copy_of(furni).visit == furni.visit;
  }
  [[nodiscard]] bool is_copy(Holder furni) const { return furni.slot >= room_.furni.size(); }

  const Holders& all(Scope scope) { return scope == Scope::User ? users() : furni(); }
  [[nodiscard]] bool is_here(Scope scope, Holder holder) const {
    return !has_holders(scope) || visits_of(scope)[holder.slot] == holder.visit;
  }
  // Of a slot that is in use.
  [[nodiscard]] Holder holder_in(Scope scope, std::uint32_t slot) const { return {slot, visits_of(scope)[slot]}; }
  [[nodiscard]] const std::string& name_of(Scope scope, Holder holder) const;
  // Into the order of `all`, with none twice.
  void put_in_order(Scope scope, Holders& holders) const;

  [[nodiscard]] Column& column(VariableId variable) { return columns_[variable]; }
  // Of a variable that the holder is sure to have.
  [[nodiscard]] Int value_of(VariableId variable, Holder holder = {}) const {
    return *columns_[variable].find(holder.slot);
  }
  // To be called after a value is changed, given or removed.
  void note_write(VariableId variable, Holder holder);
  // The permanent values that have been written since the last call.
  std::vector<KeptValue> take_changes();

  [[nodiscard]] Point tile_of(Scope scope, Holder holder) const;
  void move(Scope scope, Holder holder, Point tile);
  // A user who is leaving is still here, but stands on nothing.
  void lift(Holder user) { tiles().users.put(user.slot, std::nullopt); }
  // In the order of `all`.
  [[nodiscard]] Holders those_in(Scope scope, const Region& area);
  [[nodiscard]] Holders those_on(Scope scope, Point tile) { return those_in(scope, {tile.x, tile.y, 1, 1}); }
  [[nodiscard]] std::optional<Holder> solid_on(Point tile, std::optional<Holder> apart_from = std::nullopt);

  struct Tiles {
    TileIndex furni;
    TileIndex solids;
    TileIndex users;

    // For a step that ends on that tile. Two solid furni that touch at a corner are a wall too.
    [[nodiscard]] bool is_walled(Direction step, Point tile) const {
      const Point back = stride_of(turned(step, 4));
      return solids.is_taken(tile) || (back.x != 0 && back.y != 0 && solids.is_taken(tile + Point{back.x, 0}) &&
                                       solids.is_taken(tile + Point{0, back.y}));
    }
  };
  // Made at first use, so that a room in which nothing moves pays nothing for it.
  Tiles& tiles() { return tiles_ ? *tiles_ : index_all(); }

 private:
  struct Copy {
    std::uint32_t model = 0;
    std::uint32_t visit = 0;
    std::string name;
  };

  [[nodiscard]] const std::vector<std::uint32_t>& visits_of(Scope scope) const {
    return scope == Scope::User ? user_visits_ : furni_visits_;
  }
  [[nodiscard]] const Copy& copy_of(Holder furni) const { return copies_[furni.slot - room_.furni.size()]; }
  void set_up_furni(std::uint32_t slot, const Furni& model, Point tile);
  void count_furni(Int more);
  void restore(const KeptValue& kept);
  Tiles& index_all();
  void index(Scope scope, Holder holder, std::optional<Point> tile);

  const Room& room_;
  std::vector<Column> columns_;
  std::map<std::pair<VariableId, std::string>, std::optional<Int>> changes_;
  std::unique_ptr<Tiles> tiles_;
  MemoryShare holders_share_;

  std::vector<VariableId> user_variables_;
  std::vector<std::string> user_names_;  // These two by slot.
  std::vector<std::uint32_t> user_visits_;
  std::vector<std::uint32_t> free_user_slots_;
  std::unordered_map<std::string, Holder> users_by_name_;
  Holders users_;  // With some who have left.
  Int entries_ = 0;
  // The permanent values of those who are not here.
  std::unordered_map<std::string, std::vector<std::pair<VariableId, Int>>> luggage_;

  std::vector<VariableId> furni_variables_;
  std::vector<std::uint32_t> furni_visits_;
  std::vector<Copy> copies_;
  std::vector<std::uint32_t> free_copy_slots_;
  std::unordered_map<std::string, Holder> copies_by_name_;
  std::unordered_map<std::uint32_t, Int> copies_made_;  // By model.
  Holders furni_;                                       // Empty while it is out of date.
  Int last_furni_id_ = 0;
};

}  // namespace sindarin::wired
