#include "base/text/text.hpp"
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "runtime/rooms/room_host.hpp"

namespace sindarin {
namespace {

using native::Name;

void room_open(Host& host, Name written) {
  const std::optional<std::filesystem::path> path = host.find_file(written);
  if (!path) throw Failure(msg::room_not_found(in_quotes(written)));
  host.services.rooms.open(*path);
}

void room_enter(Host& host, Name user) {
  host.services.rooms.engine().enter(without_zero(user));
}

void room_leave(Host& host, Name user) {
  host.services.rooms.engine().leave(std::string(user));
}

Point some_tile(Point tile) {
  if (tile == nowhere) throw Failure(msg::walk_to_nowhere());
  return tile;
}

void room_walk(Host& host, Name user, Point tile) {
  host.services.rooms.engine().walk(std::string(user), some_tile(tile));
}

void room_go(Host& host, Name user, Point tile) {
  host.services.rooms.engine().go(std::string(user), some_tile(tile));
}

Point room_position(Host& host, Name user_or_furni) {
  return host.services.rooms.engine().position(std::string(user_or_furni));
}

void room_click_tile(Host& host, Name user, Point tile) {
  host.services.rooms.engine().click_tile(std::string(user), some_tile(tile));
}

void room_act(Host& host, Name user, Name action) {
  host.services.rooms.engine().act(std::string(user), action);
}

void room_click(Host& host, Name user, Name furni_or_user) {
  host.services.rooms.engine().click(std::string(user), std::string(furni_or_user));
}

void room_say(Host& host, Name user, Name text) {
  host.services.rooms.engine().say(std::string(user), text);
}

void room_signal(Host& host, Name antenna) {
  host.services.rooms.engine().signal(antenna);
}

// Without a holder, the variable is a global one.
std::int64_t room_get(Host& host, Name variable, std::optional<Name> holder) {
  if (const std::optional<std::int64_t> value =
          host.services.rooms.engine().get(variable, std::optional<std::string>(holder)))
    return *value;
  throw Failure(msg::not_held(in_quotes(holder.value()), in_quotes(variable)), msg::ask_room_has());
}

bool room_has(Host& host, Name variable, Name holder) {
  return host.services.rooms.engine().get(variable, std::string(holder)).has_value();
}

void room_set(Host& host, Name variable, std::optional<Name> holder, std::int64_t value) {
  host.services.rooms.engine().set(variable, std::optional<std::string>(holder), value);
}

}  // namespace

void declare_room_builtins(const Declarations& declare) {
  declare.add<room_open>({"room_open", "path", msg::help_room_open, R"(room_open("score.wired"))"}, check_room_file,
                         PathUse::Loads);
  declare.add<room_enter>({"room_enter", "user", msg::help_room_enter, R"(room_enter("ana"))"});
  declare.add<room_leave>({"room_leave", "user", msg::help_room_leave, R"(room_leave("ana"))"});
  declare.add<room_walk>({"room_walk", "user, tile", msg::help_room_walk, R"(room_walk("ana", [3, 4]))"});
  declare.add<room_go>({"room_go", "user, tile", msg::help_room_go, R"(room_go("ana", [3, 4]))"});
  declare.add<room_position>(
      {"room_position", "user_or_furni", msg::help_room_position, R"(print room_position("ana"))"});
  declare.add<room_click>({"room_click", "user, furni_or_user", msg::help_room_click, R"(room_click("ana", "lever"))"});
  declare.add<room_click_tile>(
      {"room_click_tile", "user, tile", msg::help_room_click_tile, R"(room_click_tile("ana", [3, 4]))"});
  declare.add<room_act>({"room_act", "user, action", msg::help_room_act, R"(room_act("ana", "wave"))"});
  declare.add<room_say>({"room_say", "user, text", msg::help_room_say, R"(room_say("ana", "buy"))"});
  declare.add<room_signal>({"room_signal", "antenna", msg::help_room_signal, R"(room_signal("start"))"});
  declare.add<room_get>({"room_get", "variable, holder", msg::help_room_get, R"(print room_get("points", "ana"))"});
  declare.add<room_has>({"room_has", "variable, holder", msg::help_room_has, R"(if room_has("key", "ana") beep)"});
  declare.add<room_set>(
      {"room_set", "variable, holder, value", msg::help_room_set, R"(room_set("points", "ana", 10))"});
}

}  // namespace sindarin
