#include "wired/engine/room_state.hpp"

#include <utility>

#include "base/diagnostics/audience.hpp"
#include "base/long_work.hpp"
#include "base/text/text.hpp"
#include "wired/engine/messages.hpp"

namespace sindarin::wired {
namespace {

constexpr std::size_t bytes_per_holder = 160;

std::size_t bytes_for_user(const std::string& name) {
  return bytes_per_holder + (2 * name.size());
}

Holders in_rank_order(const std::map<Int, Holder>& ranked) {
  Holders holders;
  holders.reserve(ranked.size());
  for (const auto& [rank, holder] : ranked) holders.push_back(holder);
  return holders;
}

}  // namespace

void RoomState::TileIndex::put(Holder holder, Int rank, std::optional<Point> tile) {
  if (const auto old = entries_.extract(holder.slot)) holders_.erase(old.mapped());
  if (tile) holders_[entries_[holder.slot] = {tile->x, tile->y, rank}] = holder;
}

void RoomState::TileIndex::add_those_on(Point tile, std::map<Int, Holder>& found) const {
  const auto end = holders_.upper_bound({tile.x, tile.y, INT64_MAX});
  for (auto entry = holders_.lower_bound({tile.x, tile.y, 0}); entry != end; ++entry)
    found[std::get<2>(entry->first)] = entry->second;
}

RoomState::RoomState(const Room& room, const std::vector<KeptValue>& kept)
    : room_(room),
      columns_(room.variables.size()),
      needs_user_tiles_(
          std::ranges::any_of(room.stacks, [](const Stack& stack) { return stack.has_box(BoxId::UserReached); })) {
  for (VariableId id = 0; id < columns_.size(); ++id) {
    if (room.variables[id].scope == Scope::Global) columns_[id].give(0, room.variables[id].first_value);
    if (room.variables[id].scope == Scope::User) user_variables_.push_back(id);
  }
  columns_[FurniCount].give(0, std::ssize(room.furni));
  Stint stint;
  for (std::uint32_t slot = 0; slot < room.furni.size(); ++slot, stint.add(bytes_per_holder)) {
    const Furni& furni = room.furni[slot];
    columns_[FurniId].give(slot, Int{slot} + 1);
    columns_[FurniState].give(slot, 0);
    columns_[FurniX].give(slot, furni.tile.x);
    columns_[FurniY].give(slot, furni.tile.y);
    for (const auto& [variable, value] : furni.values) columns_[variable].give(slot, value);
    furni_tiles_.put({slot}, slot, furni.tile);
  }
  for (const KeptValue& value : kept) {
    restore(value);
    stint.add(bytes_per_holder);
  }
}

// What the room no longer declares, or no longer keeps, stays in the store untouched.
void RoomState::restore(const KeptValue& kept) {
  const Scopes::Entry* const entry = room_.variable_names.find_exact(kept.variable);
  if (entry == nullptr || !room_.variables[entry->value].is_permanent) return;
  const Scope scope = room_.variables[entry->value].scope;
  if (scope != kept.scope) {
    throw Failure(msg::stored_scope_differs(in_quotes(kept.variable), choice_for(Parameter::Scope, scope).name,
                                            choice_for(Parameter::Scope, kept.scope).name),
                  by_audience(msg::rename_or_reset_room(), msg::rename_or_reset_room_in_terminal()));
  }
  const Scopes::Entry* const furni = scope == Scope::Furni ? room_.furni_names.find_exact(kept.holder) : nullptr;
  if (scope == Scope::User && kept.value && !luggage_.contains(kept.holder))
    users_share_.add(bytes_for_user(kept.holder));
  if (scope == Scope::User && kept.value) luggage_[kept.holder].emplace_back(entry->value, *kept.value);
  if (scope == Scope::Global && kept.value) columns_[entry->value].give(0, *kept.value);
  if (furni != nullptr && kept.value) columns_[entry->value].give(furni->value, *kept.value);
  if (furni != nullptr && !kept.value) columns_[entry->value].remove(furni->value);
}

Holder RoomState::enter(const std::string& name) {
  if (users_by_name_.contains(name)) throw Failure(msg::user_is_here(in_quotes(name)));
  // One who comes back for luggage is counted already.
  if (!luggage_.contains(name)) users_share_.add(bytes_for_user(name));
  if (free_slots_.empty()) {
    free_slots_.push_back(static_cast<std::uint32_t>(visits_.size()));
    visits_.push_back(0);
    user_names_.emplace_back();
  }
  const Holder user{.slot = free_slots_.back(), .visit = visits_[free_slots_.back()]};
  free_slots_.pop_back();
  user_names_[user.slot] = name;
  users_by_name_.emplace(name, user);
  users_.push_back(user);
  columns_[UserCount].give(0, std::ssize(users_by_name_));
  columns_[UserIndex].give(user.slot, ++entries_);
  if (const auto luggage = luggage_.extract(name)) {
    for (const auto& [variable, value] : luggage.mapped()) columns_[variable].give(user.slot, value);
  }
  move_user(user, {});
  return user;
}

void RoomState::leave(Holder user) {
  const std::string& name = user_names_[user.slot];
  index_user(user, false);
  for (const VariableId variable : user_variables_) {
    const Int* const value = columns_[variable].find(user.slot);
    if (value != nullptr && room_.variables[variable].is_permanent) luggage_[name].emplace_back(variable, *value);
    columns_[variable].remove(user.slot);
  }
  if (!luggage_.contains(name)) users_share_.remove(bytes_for_user(name));
  users_by_name_.erase(name);
  columns_[UserCount].give(0, std::ssize(users_by_name_));
  ++visits_[user.slot];
  free_slots_.push_back(user.slot);
  if (users_.size() > 2 * users_by_name_.size()) users();
}

std::optional<Holder> RoomState::find_user(const std::string& name) const {
  const auto found = users_by_name_.find(composed(name));
  return found == users_by_name_.end() ? std::nullopt : std::optional(found->second);
}

const Holders& RoomState::users() {
  if (users_.size() != users_by_name_.size()) std::erase_if(users_, [this](Holder user) { return !is_here(user); });
  return users_;
}

const std::string& RoomState::name_of(Scope scope, Holder holder) const {
  static const std::string nobody;
  if (!has_holders(scope)) return nobody;
  return scope == Scope::User ? user_names_[holder.slot] : room_.furni[holder.slot].name;
}

bool RoomState::tracks(VariableId variable) const {
  return room_.variables[variable].is_permanent || variable == FurniX || variable == FurniY ||
         (needs_user_tiles_ && (variable == UserX || variable == UserY));
}

void RoomState::note_write(VariableId variable, Holder holder) {
  if (room_.variables[variable].is_permanent) keep_change(variable, holder);
  if (variable == FurniX || variable == FurniY) furni_tiles_.put(holder, holder.slot, tile_of(Scope::Furni, holder));
  if (variable == UserX || variable == UserY) index_user(holder, true);
}

void RoomState::keep_change(VariableId variable, Holder holder) {
  const Int* const value = columns_[variable].find(holder.slot);
  changes_[{variable, name_of(room_.variables[variable].scope, holder)}] =
      value != nullptr ? std::optional(*value) : std::nullopt;
}

std::vector<KeptValue> RoomState::take_changes() {
  std::vector<KeptValue> taken;
  taken.reserve(changes_.size());
  for (Stint stint; !changes_.empty(); changes_.erase(changes_.begin())) {
    const auto& [key, value] = *changes_.begin();
    const Variable& variable = room_.variables[key.first];
    stint.add(sizeof(KeptValue));
    taken.push_back({.variable = variable.name, .scope = variable.scope, .holder = key.second, .value = value});
  }
  return taken;
}

Point RoomState::tile_of(Scope scope, Holder holder) const {
  const VariableId x = scope == Scope::User ? UserX : FurniX;
  return {.x = *columns_[x].find(holder.slot), .y = *columns_[x + 1].find(holder.slot)};
}

void RoomState::index_user(Holder user, bool is_here) {
  if (needs_user_tiles_)
    user_tiles_.put(user, *columns_[UserIndex].find(user.slot),
                    is_here ? std::optional(tile_of(Scope::User, user)) : std::nullopt);
}

void RoomState::move_user(Holder user, Point tile) {
  columns_[UserX].give(user.slot, tile.x);
  columns_[UserY].give(user.slot, tile.y);
  index_user(user, true);
}

Holders RoomState::furni_on(Point tile) const {
  std::map<Int, Holder> found;
  furni_tiles_.add_those_on(tile, found);
  return in_rank_order(found);
}

Holders RoomState::users_round(Point tile) const {
  std::map<Int, Holder> found;
  for (int i = 0; i < 9; ++i) {
    const Point step{.x = (i % 3) - 1, .y = (i / 3) - 1};
    const Point next = tile + step;
    if (step != Point{} && next - step == tile) user_tiles_.add_those_on(next, found);
  }
  return in_rank_order(found);
}

}  // namespace sindarin::wired
