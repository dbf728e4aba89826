#include "wired/state/room_state.hpp"

#include <utility>

#include "base/diagnostics/audience.hpp"
#include "base/long_work.hpp"
#include "base/text/text.hpp"
#include "wired/state/messages.hpp"

namespace sindarin::wired {
namespace {

constexpr std::size_t bytes_per_holder = 160;

std::size_t bytes_for_holder(const std::string& name) {
  return bytes_per_holder + (2 * name.size());
}

}  // namespace

void sift(Holders& holders, Holders others, bool keeps_common) {
  std::ranges::sort(others, {}, &Holder::slot);
  std::erase_if(holders, [&](Holder holder) {
    return std::ranges::binary_search(others, holder.slot, {}, &Holder::slot) != keeps_common;
  });
}

RoomState::RoomState(const Room& room, const std::vector<KeptValue>& kept)
    : room_(room), columns_(room.variables.size()), furni_visits_(room.furni.size()) {
  for (VariableId id = 0; id < columns_.size(); ++id) {
    if (room.variables[id].scope == Scope::Global) columns_[id].give(0, room.variables[id].first_value);
    if (room.variables[id].scope == Scope::User) user_variables_.push_back(id);
    if (room.variables[id].scope == Scope::Furni) furni_variables_.push_back(id);
  }
  for (const VariableId id : {FurniVisible, UserScore, UserTeam, UserFrozen})
    columns_[id].set_usual(room.variables[id].first_value);
  count_furni(std::ssize(room.furni));
  Stint stint;
  for (std::uint32_t slot = 0; slot < room.furni.size(); ++slot, stint.add(bytes_per_holder))
    set_up_furni(slot, room.furni[slot], room.furni[slot].tile);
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
    holders_share_.add(bytes_for_holder(kept.holder));
  if (scope == Scope::User && kept.value) luggage_[kept.holder].emplace_back(entry->value, *kept.value);
  if (scope == Scope::Global && kept.value) columns_[entry->value].give(0, *kept.value);
  if (furni != nullptr && kept.value) columns_[entry->value].give(furni->value, *kept.value);
  if (furni != nullptr && !kept.value) columns_[entry->value].remove(furni->value);
}

Holder RoomState::enter(const std::string& name) {
  if (users_by_name_.contains(name)) throw Failure(msg::user_is_here(in_quotes(name)));
  // One who comes back for luggage is counted already.
  if (!luggage_.contains(name)) holders_share_.add(bytes_for_holder(name));
  if (free_user_slots_.empty()) {
    free_user_slots_.push_back(static_cast<std::uint32_t>(user_visits_.size()));
    user_visits_.push_back(0);
    user_names_.emplace_back();
  }
  const Holder user{.slot = free_user_slots_.back(), .visit = user_visits_[free_user_slots_.back()]};
  free_user_slots_.pop_back();
  user_names_[user.slot] = name;
  users_by_name_.emplace(name, user);
  users_.push_back(user);
  columns_[UserCount].give(0, std::ssize(users_by_name_));
  columns_[UserIndex].give(user.slot, ++entries_);
  if (const auto luggage = luggage_.extract(name)) {
    for (const auto& [variable, value] : luggage.mapped()) columns_[variable].give(user.slot, value);
  }
  move(Scope::User, user, {});
  return user;
}

void RoomState::leave(Holder user) {
  const std::string& name = user_names_[user.slot];
  index(Scope::User, user, std::nullopt);
  for (const VariableId variable : user_variables_) {
    const Int* const value = columns_[variable].find(user.slot);
    if (value != nullptr && room_.variables[variable].is_permanent) luggage_[name].emplace_back(variable, *value);
    columns_[variable].remove(user.slot);
  }
  if (!luggage_.contains(name)) holders_share_.remove(bytes_for_holder(name));
  users_by_name_.erase(name);
  columns_[UserCount].give(0, std::ssize(users_by_name_));
  ++user_visits_[user.slot];
  free_user_slots_.push_back(user.slot);
  if (users_.size() > 2 * users_by_name_.size()) users();
}

std::optional<Holder> RoomState::find_user(const std::string& name) const {
  const auto found = users_by_name_.find(composed(name));
  return found == users_by_name_.end() ? std::nullopt : std::optional(found->second);
}

const Holders& RoomState::users() {
  if (users_.size() != users_by_name_.size())
    std::erase_if(users_, [this](Holder user) { return !is_here(Scope::User, user); });
  return users_;
}

void RoomState::set_up_furni(std::uint32_t slot, const Furni& model, Point tile) {
  columns_[FurniId].give(slot, ++last_furni_id_);
  columns_[FurniState].give(slot, 0);
  for (const auto& [variable, value] : model.values) columns_[variable].give(slot, value);
  move(Scope::Furni, {slot}, tile);
}

void RoomState::count_furni(Int more) {
  columns_[FurniCount].give(0, value_of(FurniCount) + more);
  furni_.clear();
}

Holder RoomState::add_copy(std::uint32_t model, Point tile) {
  Copy copy{.model = model};
  // The declared one is the first.
  while (copy.name.empty() || room_.furni_names.find(copy.name) != nullptr)
    copy.name = room_.furni[model].name + "#" + std::to_string(++copies_made_[model] + 1);
  holders_share_.add(bytes_for_holder(copy.name));
  if (free_copy_slots_.empty()) {
    free_copy_slots_.push_back(static_cast<std::uint32_t>(furni_visits_.size()));
    furni_visits_.push_back(0);
    copies_.emplace_back();
  }
  const Holder furni{.slot = free_copy_slots_.back(), .visit = furni_visits_[free_copy_slots_.back()]};
  free_copy_slots_.pop_back();
  copy.visit = furni.visit;
  copies_by_name_.emplace(copy.name, furni);
  copies_[furni.slot - room_.furni.size()] = std::move(copy);
  count_furni(1);
  set_up_furni(furni.slot, room_.furni[model], tile);
  return furni;
}

void RoomState::remove_furni(Holder furni) {
  index(Scope::Furni, furni, std::nullopt);
  ++furni_visits_[furni.slot];
  count_furni(-1);
  if (!is_copy(furni)) return;
  for (const VariableId variable : furni_variables_) columns_[variable].remove(furni.slot);
  holders_share_.remove(bytes_for_holder(copy_of(furni).name));
  copies_by_name_.erase(copy_of(furni).name);
  free_copy_slots_.push_back(furni.slot);
}

void RoomState::bring_back(Holder furni) {
  furni_visits_[furni.slot] = 0;
  count_furni(1);
  move(Scope::Furni, furni, room_.furni[furni.slot].tile);
}

std::optional<Holder> RoomState::find_furni(const std::string& name) const {
  if (const Scopes::Entry* const declared = room_.furni_names.find(name)) return Holder{declared->value};
  const auto copy = copies_by_name_.find(composed(name));
  return copy == copies_by_name_.end() ? std::nullopt : std::optional(copy->second);
}

const Holders& RoomState::furni() {
  if (!furni_.empty()) return furni_;
  for (Holder each; !is_copy(each); ++each.slot) {
    if (is_here(Scope::Furni, each)) furni_.push_back(each);
  }
  for (const auto& [name, copy] : copies_by_name_) furni_.push_back(copy);
  put_in_order(Scope::Furni, furni_);
  return furni_;
}

const std::string& RoomState::name_of(Scope scope, Holder holder) const {
  static const std::string nobody;
  if (!has_holders(scope)) return nobody;
  if (scope == Scope::User) return user_names_[holder.slot];
  return is_copy(holder) ? copy_of(holder).name : room_.furni[holder.slot].name;
}

void RoomState::put_in_order(Scope scope, Holders& holders) const {
  const auto rank = [&](Holder holder) { return value_of(scope == Scope::User ? UserIndex : FurniId, holder); };
  if (!std::ranges::is_sorted(holders, {}, rank)) std::ranges::sort(holders, {}, rank);
  holders.erase(std::ranges::unique(holders).begin(), holders.end());
}

// Copies end with the run, so nothing of theirs is kept.
void RoomState::note_write(VariableId variable, Holder holder) {
  const Variable& written = room_.variables[variable];
  if (!written.is_permanent || (written.scope == Scope::Furni && is_copy(holder))) return;
  const Int* const value = columns_[variable].find(holder.slot);
  changes_[{variable, name_of(written.scope, holder)}] = value != nullptr ? std::optional(*value) : std::nullopt;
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

void RoomState::move(Scope scope, Holder holder, Point tile) {
  const VariableId x = scope == Scope::User ? UserX : FurniX;
  columns_[x].give(holder.slot, tile.x);
  columns_[x + 1].give(holder.slot, tile.y);
  index(scope, holder, tile);
}

void RoomState::index(Scope scope, Holder holder, std::optional<Point> tile) {
  if (!tiles_) return;
  (scope == Scope::User ? tiles_->users : tiles_->furni).put(holder.slot, tile);
  if (scope == Scope::Furni && room_.furni[model_of(holder)].is_solid) tiles_->solids.put(holder.slot, tile);
}

RoomState::Tiles& RoomState::index_all() {
  tiles_ = std::make_unique<Tiles>();
  for (const Scope scope : {Scope::Furni, Scope::User}) {
    for (const Holder holder : all(scope)) index(scope, holder, tile_of(scope, holder));
  }
  return *tiles_;
}

// It looks at each tile, or at each holder, whichever are fewer.
Holders RoomState::those_in(Scope scope, const Region& area) {
  Holders found;
  const Int count = std::max<Int>(value_of(scope == Scope::User ? UserCount : FurniCount), 1);
  if (area.width > count / area.height) {
    std::ranges::copy_if(all(scope), std::back_inserter(found),
                         [&](Holder holder) { return area.contains(tile_of(scope, holder)); });
    return found;
  }
  const TileIndex& index = scope == Scope::User ? tiles().users : tiles().furni;
  for (Point offset; offset.y < area.height; ++offset.y) {
    for (offset.x = 0; offset.x < area.width; ++offset.x)
      index.each_on(area.corner() + offset, [&](std::uint32_t slot) { found.push_back(holder_in(scope, slot)); });
  }
  put_in_order(scope, found);
  return found;
}

std::optional<Holder> RoomState::solid_on(Point tile, std::optional<Holder> apart_from) {
  std::optional<Holder> found;
  tiles().solids.each_on(tile, [&](std::uint32_t slot) {
    if (const Holder solid = holder_in(Scope::Furni, slot); solid != apart_from) found = solid;
  });
  return found;
}

}  // namespace sindarin::wired
