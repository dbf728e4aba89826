#include "desktop/wayland/gnome/gnome_input.hpp"

#include <algorithm>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/wayland/gnome/messages.hpp"

namespace sindarin::wayland::gnome {
namespace {

// Caps Lock and Num Lock.
constexpr xkb::Modifiers locks = 0x12;

Json to_json(const Keystroke& stroke, unsigned unwanted) {
  Json changes = Json::array();
  for (const auto& [code, is_down] : stroke) changes.push_back({code, is_down});
  return {{"changes", changes}, {"unwanted", unwanted}};
}

void apply(const Keystroke& stroke, xkb::KeyCodes& down) {
  for (const auto& [code, is_down] : stroke) down[code] = is_down;
}

Json modifiers_in(const Shortcut& shortcut) {
  return shortcut.modifiers ? Json(*shortcut.modifiers) : Json();
}

}  // namespace

xkb::Modifiers GnomeKeys::modifiers_of(const xkb::KeyCodes& codes) const {
  return state_.keymap->layout().keymap().modifiers_held_by(codes);
}

KeyPort::State GnomeKeys::state() {
  const Json facts = link_.ask({{"do", "keymap"}});
  xkb::CompiledKeymap::Names names{facts.value("layouts", ""), facts.value("variants", ""), facts.value("options", ""),
                                   facts.value("model", "pc105")};
  if (!state_.keymap || names != names_) state_.keymap = std::make_shared<xkb::CompiledKeymap>(names);
  names_ = std::move(names);
  edition_ = facts.at("edition");
  const xkb::Modifiers modifiers = facts.at("modifiers");
  state_.locked = {.group = facts.at("group"), .modifiers = static_cast<xkb::Modifiers>(modifiers & locks)};
  state_.spares = facts.at("spares").get<xkb::Spares>();
  state_.in_the_way = static_cast<xkb::Modifiers>(modifiers & ~locks & ~modifiers_of(down_));
  return state_;
}

void GnomeKeys::note_sent(const Keystroke& stroke) {
  apply(stroke, down_);
  windows_.forget();
  if (std::ranges::none_of(stroke, [this](KeyChange change) { return state_.spares.contains(change.code); })) return;
  if (const WindowId focus = windows_.focus(); is_x11_window(focus)) late_readers_.add(focus);
}

std::size_t GnomeKeys::send(std::span<const Keystroke> strokes, const Demands& demands) {
  Json order = {{"do", "keys"},
                {"strokes", Json::array()},
                {"demands", {{"edition", edition_}, {"locked", state_.locked.modifiers}, {"isText", demands.is_text}}}};
  // A modifier that the user holds already serves as well as our own.
  const Keystroke first = strokes.empty() ? Keystroke() : strokes.front();
  order["demands"]["mustArrive"] =
      demands.is_text || (first.size() == 1 && modifiers_of(xkb::KeyCodes().set(first.front().code)) == 0);
  if (const std::optional<WindowId> focus = windows_.frozen_focus()) order["demands"]["focus"] = *focus;
  xkb::KeyCodes down = down_;
  for (const Keystroke& stroke : strokes) {
    order["strokes"].push_back(
        to_json(stroke, static_cast<xkb::Modifiers>(demands.unwanted & ~locks & ~modifiers_of(down))));
    apply(stroke, down);
  }
  const std::size_t sent = std::min(link_.ask(std::move(order)).get<std::size_t>(), strokes.size());
  Keystroke all;
  for (const Keystroke& stroke : strokes.first(sent)) all.insert(all.end(), stroke.begin(), stroke.end());
  note_sent(all);
  return sent;
}

void GnomeKeys::send_anyway(const Keystroke& stroke) {
  link_.ask({{"do", "keys"}, {"strokes", Json::array({to_json(stroke, 0)})}});
  note_sent(stroke);
}

bool GnomeKeys::bind(const xkb::Spares& spares) {
  if (!std::ranges::includes(spares, state_.spares) && !has_text_arrived()) return false;
  const xkb::Keymap& keymap = state_.keymap->layout().keymap();
  std::vector<xkb::KeyCode> modifiers;
  std::ranges::copy_if(keymap.codes(), std::back_inserter(modifiers),
                       [&](xkb::KeyCode code) { return down_[code] && keymap.meaning(code, {}).held != 0; });
  return link_.ask({{"do", "bind"},
                    {"spares", spares},
                    {"symbols", state_.keymap->symbols_of(spares)},
                    {"edition", edition_},
                    {"modifiers", modifiers}});
}

void GnomePointer::send(Json order) {
  order["do"] = "mouse";
  const bool is_sent = link_.ask(std::move(order));
  windows_.forget();
  if (!is_sent) throw Failure(msg::gnome_pointer_held(), msg::gnome_click_here());
}

Spot GnomePointer::position() {
  const Json facts = link_.ask({{"do", "pointer"}});
  return {.x = facts.at("x"), .y = facts.at("y")};
}

void GnomePointer::set_button(Button button, bool is_down, std::optional<Spot> at) {
  Json order = {{"button", button}, {"isDown", is_down}};
  if (at) order["at"] = {at->x, at->y};
  send(std::move(order));
}

std::optional<bool> GnomePointer::is_held_by_user(Button button) {
  return link_.ask({{"do", "pointer"}}).at("users").at(static_cast<std::size_t>(button)).get<bool>();
}

bool GnomeShortcuts::is_taken(const Shortcut& shortcut) {
  return link_.ask({{"do", "isTaken"}, {"code", shortcut.code}, {"modifiers", shortcut.modifiers.value_or(0)}});
}

void GnomeShortcuts::bind(Purpose purpose, std::vector<Shortcut> shortcuts, Handler handler) {
  const std::string name = std::array{"stop", "pause", "hotkeys"}.at(static_cast<std::size_t>(purpose));
  Json list = Json::array();
  for (const Shortcut& shortcut : shortcuts) {
    if (purpose != Purpose::Hotkeys && is_taken(shortcut))
      throw FatalFailure(msg::gnome_keeps_key(in_quotes(key_name(xkb::key_of(shortcut.keysym).value_or(Key{U'?'})))),
                         by_audience(msg::choose_stop_key(), msg::choose_stop_key_in_terminal()));
    list.push_back({{"code", shortcut.code}, {"modifiers", modifiers_in(shortcut)}});
  }
  {
    const std::scoped_lock lock(mutex_);
    by_purpose_[name] = {std::move(shortcuts), std::move(handler)};
  }
  link_.ask({{"do", "shortcuts"}, {"purpose", name}, {"shortcuts", list}});
}

void GnomeShortcuts::hear(const Json& event) {
  const std::scoped_lock lock(mutex_);
  const auto& [shortcuts, handler] = by_purpose_[event.value("purpose", "")];
  for (const Shortcut& shortcut : shortcuts) {
    if (event.value("code", 0) == shortcut.code && event.value("modifiers", Json()) == modifiers_in(shortcut))
      handler(shortcut);
  }
}

}  // namespace sindarin::wayland::gnome
