// What a script or a player does to a room.
#include "base/text/text.hpp"
#include "base/text/whole_number.hpp"
#include "wired/check/messages.hpp"
#include "wired/engine/engine.hpp"
#include "wired/engine/messages.hpp"
#include "wired/stage/walking.hpp"

namespace sindarin::wired {
namespace {

// "1.000" and "1,5" are read in two ways in two countries, so neither is a whole number.
std::optional<Int> number_at_start(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  text = trim(text);
  const std::size_t end = std::min(text.find_first_not_of(digits, text.starts_with('-') ? 1 : 0), text.size());
  const bool goes_on = end + 1 < text.size() && (text[end] == '.' || text[end] == ',') &&
                       digits.find(text[end + 1]) != std::string_view::npos;
  return goes_on ? std::nullopt : parse_whole<Int>(text.substr(0, end));
}

void capture_number(const Narrator& narrator, const Box& trigger, std::string_view said, Firing& firing) {
  const bool is_captured = std::ranges::count(firing.context, trigger.variable, &std::pair<VariableId, Int>::first) > 0;
  if (!trigger.has(Parameter::Capture) || is_captured || said.find(trigger.text) == std::string_view::npos) return;
  for (std::size_t at = said.find(trigger.text); at != std::string_view::npos; at = said.find(trigger.text, at + 1)) {
    const std::size_t end = at + trigger.text.size();
    // The tail of a number that was refused is not one either.
    const bool is_tail = trigger.text.empty() && end > 0 && said[end - 1] != ' ';
    if (const std::optional<Int> number = is_tail ? std::nullopt : number_at_start(said.substr(end))) {
      firing.context.emplace_back(trigger.variable, *number);
      return;
    }
  }
  narrator.skip(trigger, std::nullopt, msg::skip_no_number());
}

}  // namespace

Holder Engine::user_named(const std::string& name) const {
  if (const std::optional<Holder> user = stage_.state.find_user(name)) return *user;
  throw Failure(msg::unknown_user(in_quotes(name)), msg::users_enter_first());
}

std::pair<Scope, Holder> Engine::furni_or_user_named(const std::string& name) const {
  const std::optional<Holder> furni = stage_.state.find_furni(name);
  const std::optional<Holder> user = stage_.state.find_user(name);
  if (furni && (!user || stage_.state.name_of(Scope::Furni, *furni) == name)) return {Scope::Furni, *furni};
  if (user) return {Scope::User, *user};
  throw Failure(msg::unknown_holder(in_quotes(name)), room_.hint_for_furni(name));
}

void Engine::require_tile(Point tile) const {
  if (!room_.has_tile(tile)) throw Failure(room_.off_the_floor(tile));
}

void Engine::start() {
  stage_.queue.add(stage_.triggers.on(BoxId::RoomStarts), {});
  finish_event();
}

void Engine::enter(const std::string& user) {
  if (user.empty()) throw Failure(msg::user_needs_name());
  stage_.queue.add(stage_.triggers.on(BoxId::UserEnters), {.user = stage_.state.enter(composed(user))});
  finish_event();
}

void Engine::leave(const std::string& user) {
  stage_.leavers.emplace(0, user_named(user));
  finish_event();
}

void Engine::walk(const std::string& user, Point tile) {
  const Holder walker = user_named(user);
  if (const std::optional<Message> objection = stage_.objection_to(tile)) throw Failure(*objection);
  jump(stage_, walker, tile);
  finish_event();
}

void Engine::go(const std::string& user, Point tile) {
  const Holder walker = user_named(user);
  require_tile(tile);
  start_walk(stage_, walker, tile);
}

void Engine::click(const std::string& user, const std::string& furni_or_user) {
  const Holder clicker = user_named(user);
  const auto [scope, clicked] = furni_or_user_named(furni_or_user);
  if (!stage_.state.is_here(scope, clicked)) throw Failure(msg::furni_was_removed(in_quotes(furni_or_user)));
  if (scope == Scope::Furni) {
    stage_.queue.add(stage_.triggers.on(BoxId::ClickFurni, stage_.state.model_of(clicked)),
                     {.user = clicker, .furni = clicked});
  } else {
    stage_.queue.add(stage_.triggers.on(BoxId::ClickUser),
                     {.user = clicker,
                      .brought = std::make_shared<const Selection>(Selection{.users = {clicked}}),
                      .brought_as = Who::Clicked});
  }
  finish_event();
}

void Engine::click_tile(const std::string& user, Point tile) {
  const Holder clicker = user_named(user);
  require_tile(tile);
  const auto covers = [tile](const Box& trigger) {
    return !trigger.has(Parameter::Area) || trigger.area.contains(tile);
  };
  stage_.queue.add(stage_.triggers.where(BoxId::ClickTile, covers),
                   {.user = clicker, .context = {{TileX, tile.x}, {TileY, tile.y}}});
  finish_event();
}

void Engine::say(const std::string& user, std::string_view text) {
  const Holder speaker = user_named(user);
  const std::string said = fold_case(composed(with_plain_spaces(text)));
  for (const std::uint32_t stack : stage_.triggers.on_speech(said)) {
    Firing firing{.user = speaker};
    for (const Box& trigger : room_.stacks[stack].triggers) capture_number(stage_.narrator, trigger, said, firing);
    stage_.queue.add({&stack, 1}, firing);
  }
  finish_event();
}

void Engine::act(const std::string& user, std::string_view action) {
  stage_.queue.add(stage_.triggers.on_action(fold_case(composed(action))), {.user = user_named(user)});
  finish_event();
}

void Engine::signal(std::string_view antenna) {
  stage_.send_signal(fold_case(composed(antenna)), {}, nullptr, {});
  finish_event();
}

Point Engine::position(const std::string& furni_or_user) const {
  const auto [scope, holder] = furni_or_user_named(furni_or_user);
  return stage_.state.is_here(scope, holder) ? stage_.state.tile_of(scope, holder) : nowhere;
}

std::pair<VariableId, Holder> Engine::locate(std::string_view variable,
                                             const std::optional<std::string>& holder) const {
  const std::vector<VariableId> found = room_.variables_named(variable);
  if (found.empty()) throw Failure(msg::unknown_room_variable(in_quotes(variable)), room_.hint_for_variable(variable));
  const Scope scope = room_.variables[found.front()].scope;
  if (scope == Scope::Context) throw Failure(msg::context_from_outside(in_quotes(variable)));
  if (has_holders(scope) != holder.has_value())
    throw Failure((holder ? msg::holder_needless : msg::holder_missing)(in_quotes(variable)));
  if (!holder) return {found.front(), {}};
  if (scope == Scope::User) return {found.front(), user_named(*holder)};
  if (found.size() > 1) {
    const auto [whose, who] = furni_or_user_named(*holder);
    return {whose == Scope::Furni ? found.front() : found.back(), who};
  }
  if (const std::optional<Holder> furni = stage_.state.find_furni(*holder)) return {found.front(), *furni};
  throw Failure(msg::unknown_furni(in_quotes(*holder)), room_.hint_for_furni(*holder));
}

std::optional<Int> Engine::get(std::string_view variable, const std::optional<std::string>& holder) {
  const auto [id, who] = locate(variable, holder);
  const Int* const value =
      stage_.state.is_here(room_.variables[id].scope, who) ? stage_.state.column(id).find(who.slot) : nullptr;
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

void Engine::set(std::string_view variable, const std::optional<std::string>& holder, Int value) {
  const auto [id, who] = locate(variable, holder);
  const Scope scope = room_.variables[id].scope;
  RoomState& state = stage_.state;
  if (!room_.variables[id].is_writable) throw Failure(msg::read_only_variable(in_quotes(variable)));
  if (!state.is_here(scope, who)) throw Failure(msg::furni_was_removed(in_quotes(state.name_of(scope, who))));
  const Int* const before = state.column(id).find(who.slot);
  const Write write{.variable = id,
                    .holder = who,
                    .before = before != nullptr ? std::optional(*before) : std::nullopt,
                    .after = value,
                    .steps = to_message("room_set")};
  if (is_position(id) && write.before != value) {
    Point tile = state.tile_of(scope, who);
    (id == FurniX || id == UserX ? tile.x : tile.y) = value;
    if (const std::optional<Message> objection = stage_.objection_to(tile)) throw Failure(*objection);
    if (scope == Scope::User) stage_.walks.end(who);
    state.move(scope, who, tile);
  }
  state.column(id).give(who.slot, value);
  stage_.announce(write, nullptr);
  finish_event();
}

}  // namespace sindarin::wired
