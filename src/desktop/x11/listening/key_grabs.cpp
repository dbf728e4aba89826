#include "desktop/x11/listening/key_grabs.hpp"

#include <xcb/xinput.h>

#include <algorithm>
#include <ranges>
#include <thread>

#include "base/diagnostics/audience.hpp"
#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/x11/connection/interception.hpp"
#include "desktop/x11/devices/users_hands.hpp"
#include "desktop/x11/listening/capture.hpp"
#include "desktop/x11/listening/messages.hpp"

namespace sindarin::x11 {
namespace {

using namespace std::chrono_literals;

constexpr std::uint32_t any_modifiers = XCB_INPUT_MODIFIER_MASK_ANY;
constexpr Duration longest_wait_for_room = 300ms;
constexpr Duration pause_before_asking_again = 2s;

std::uint8_t grab_type(KeyId key) {
  return key < first_button ? XCB_INPUT_GRAB_TYPE_KEYCODE : XCB_INPUT_GRAB_TYPE_BUTTON;
}

}  // namespace

KeyGrabs::KeyGrabs(const Connection& connection, UsersKeys& keys, KeyFilter& filter, const Slaves& slaves)
    : connection_(connection),
      keys_(keys),
      filter_(filter),
      slaves_(slaves),
      make_room_(connection.atom("_SINDARIN_MAKE_ROOM")) {}

Modifiers KeyGrabs::modifiers_of(const Binding& binding) const {
  KeyCodes codes;
  for (const Spelling::Choice& choice : binding.modifiers) codes.set(choice.front());
  return keys_.keymap().modifiers_held_by(codes);
}

std::vector<std::uint32_t> KeyGrabs::with_any_locks(std::uint32_t modifiers) const {
  if (modifiers == any_modifiers) return {modifiers};
  const std::uint32_t with_caps = modifiers | XCB_MOD_MASK_LOCK;
  const std::uint32_t num_lock = keys_.keymap().num_lock();
  return {modifiers, with_caps, modifiers | num_lock, with_caps | num_lock};
}

// Core and XInput 2 grabs do not see each other, so both kinds are tried, and given up at once.
bool KeyGrabs::is_a_shortcut(xcb_keycode_t code, Modifiers modifiers) const {
  xcb_connection_t* const server = connection_.get();
  const xcb_window_t root = connection_.root();
  const auto core = xcb_grab_key_checked(server, 0, root, modifiers, code, XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC);
  xcb_ungrab_key(server, code, root, modifiers);
  const std::uint32_t events = 0;
  const std::uint32_t wide_modifiers = modifiers;
  const DeviceId master = slaves_.keyboard_family.master;
  const auto newer = xcb_input_xi_passive_grab_device(server, XCB_CURRENT_TIME, root, XCB_NONE, code, master, 1, 1,
                                                      XCB_INPUT_GRAB_TYPE_KEYCODE, XCB_INPUT_GRAB_MODE_22_ASYNC,
                                                      XCB_INPUT_GRAB_MODE_22_ASYNC, 0, &events, &wide_modifiers);
  xcb_input_xi_passive_ungrab_device(server, root, code, master, 1, XCB_INPUT_GRAB_TYPE_KEYCODE, &wide_modifiers);
  const bool is_refused = connection_.reply(xcb_input_xi_passive_grab_device_reply, newer)->num_modifiers > 0;
  return Reply<xcb_generic_error_t>(xcb_request_check(server, core)) != nullptr || is_refused;
}

void KeyGrabs::want(Grabs& grabs, KeyId key, std::uint32_t modifiers, Need need) const {
  const auto number = static_cast<std::uint8_t>(key % first_button);
  const std::uint8_t detail = key < first_button ? number : button_on_master(connection_, number);
  if (detail == 0) return;
  const std::vector<DeviceId>& own = key < first_button ? slaves_.keyboards : slaves_.pointers;
  for (const DeviceId device : slaves_.can_be_captured ? own : std::vector{slaves_.keyboard_family.master}) {
    Need& known = grabs[{.key = key, .device = device, .modifiers = modifiers, .detail = detail}];
    known = std::max(known, need);
  }
}

void KeyGrabs::want_for(Grabs& grabs, const Rule& rule, const Binding& binding, bool with_mouse) const {
  const bool withholds_lead = rule.keys.lead && rule.keeps(*rule.keys.lead);
  for (const KeyId lead : binding.leads) {
    if (withholds_lead && (lead < first_button || with_mouse)) want(grabs, lead, any_modifiers, Need::Must);
  }
  const bool is_click = is_on_mouse(rule.keys.trigger);
  const bool is_led = std::ranges::any_of(binding.leads, [this](KeyId lead) { return filter_.is_down(lead); });
  // While a lead is withheld, so is every key.
  const bool needs_grab = is_click ? with_mouse && (!rule.keys.lead || is_led) : !withholds_lead;
  if (!rule.keeps(rule.keys.trigger) || !needs_grab) return;
  const Modifiers own = modifiers_of(binding);
  for (const KeyId key : binding.triggers) {
    want(grabs, key, rule.kind == Rule::Kind::Remap ? any_modifiers : own, Need::Must);
    // The script's modifiers may not be down yet, or any more.
    want(grabs, key, static_cast<Modifiers>((own & ~script_.lifting) | script_.holding), Need::Wish);
    want(grabs, key, static_cast<Modifiers>((own | script_.holding) & ~script_.lifting), Need::Wish);
  }
}

void KeyGrabs::want_word_ends(Grabs& grabs) const {
  std::set<char32_t> last = filter_.book().words().last_characters();
  if (last.empty()) return;
  // After a dead key, the plain letter ends it.
  for (const char32_t character : std::set(last)) {
    for (const char32_t plain : to_utf32(fold_case_and_accents(to_utf8({&character, 1})))) last.insert(plain);
  }
  const Keymap& keymap = keys_.keymap();
  const std::optional<Spelling> alt_gr = keys_.spell(Key::AltGr);
  const Modifiers third_level = alt_gr ? keymap.meaning(static_cast<xcb_keycode_t>(alt_gr->keys.front()), {}).held : 0;
  for (const int modifiers : std::set<int>{0, xkb::shift_mask, third_level, third_level | xkb::shift_mask}) {
    for (std::uint8_t group = 0; group < keymap.group_count(); ++group) {
      const KeyState state{.group = group, .modifiers = static_cast<Modifiers>(modifiers | keymap.num_lock())};
      for (const xcb_keycode_t code : keymap.codes()) {
        const Typed typed = UsersKeys::typed_as(keymap.meaning(code, state));
        if (typed.kind == Typed::Kind::Character && last.contains(lower_case(typed.character)))
          want(grabs, code, static_cast<std::uint32_t>(modifiers), Need::Wish);
      }
    }
  }
}

KeyGrabs::Grabs KeyGrabs::wanted() {
  Grabs grabs;
  leads_of_clicks_.clear();
  depends_on_front_ = false;
  if (!filter_.is_enabled()) return grabs;
  if (filter_.needs_clicks()) {
    for (Key button = Key::MouseLeft; is_on_mouse(button); button = key_after(button, 1))
      want(grabs, first_button + button_number(button), any_modifiers, Need::Wish);
    // Scripts click through it, unless they have been told otherwise.
    std::erase_if(grabs, [this](const auto& grab) { return grab.first.device == slaves_.pointer_family.xtest; });
  }
  RuleBook& book = filter_.book();
  for (const RuleId id : book.key_rules()) {
    const auto& [rule, binding, is_on] = book[id];
    // A key can be handed back exactly as it came. A step of a smooth wheel cannot, so the mouse is left alone while
    // its rule does not apply.
    bool with_mouse = is_on && rule.keeps_mouse();
    if (with_mouse && rule.has_place()) {
      depends_on_front_ = true;
      keys_.focus();
      with_mouse = !keys_.is_focus_watched() || book.applies(id);
    }
    if (is_on_mouse(rule.keys.trigger)) leads_of_clicks_.insert(binding.leads.begin(), binding.leads.end());
    want_for(grabs, rule, binding, with_mouse);
  }
  want_word_ends(grabs);
  // To give up one of two that overlap would make a hole in the other.
  std::erase_if(grabs, [&grabs](const auto& entry) {
    Grab widest = entry.first;
    widest.modifiers = any_modifiers;
    return entry.first != widest && grabs.contains(widest);
  });
  return grabs;
}

// Other macros then send on the master, where their input is not held up or taken for the user's.
void KeyGrabs::announce() {
  const RuleBook& book = filter_.book();
  std::uint32_t events = interception::of_any_kind;
  if (!book.words().is_empty()) events |= interception::of_keys;
  for (const RuleId id : book.key_rules()) {
    const Rule& rule = book[id].rule;
    if (rule.keeps_mouse()) events |= interception::of_clicks;
    if (rule.kind == Rule::Kind::Remap || rule.keys.lead || rule.has_place() || rule.is_conditional)
      events |= interception::of_keys;
  }
  if (depends_on_front_) events |= XCB_EVENT_MASK_FOCUS_CHANGE;
  xcb_change_window_attributes(connection_.get(), connection_.root(), XCB_CW_EVENT_MASK, &events);
}

void KeyGrabs::let_go(const Grab& grab) const {
  const std::vector<std::uint32_t> modifiers = with_any_locks(grab.modifiers);
  connection_.ignore_error(xcb_input_xi_passive_ungrab_device_checked(
      connection_.get(), connection_.root(), grab.detail, grab.device, static_cast<std::uint16_t>(modifiers.size()),
      grab_type(grab.key), modifiers.data()));
}

KeyGrabs::Grabs KeyGrabs::try_to_grab(const Grabs& grabs) {
  std::vector<xcb_input_xi_passive_grab_device_cookie_t> asked;
  for (const Grab& grab : grabs | std::views::keys) {
    const std::vector<std::uint32_t> modifiers = with_any_locks(grab.modifiers);
    const std::uint32_t events = grab.key < first_button ? Capture::key_events : Capture::pointer_events;
    asked.push_back(xcb_input_xi_passive_grab_device(
        connection_.get(), XCB_CURRENT_TIME, connection_.root(), XCB_NONE, grab.detail, grab.device,
        static_cast<std::uint16_t>(modifiers.size()), 1, grab_type(grab.key), XCB_INPUT_GRAB_MODE_22_SYNC,
        XCB_INPUT_GRAB_MODE_22_ASYNC, 0, &events, modifiers.data()));
  }
  Grabs refused;
  for (std::size_t i = 0; const auto& [grab, need] : grabs) {
    // There is no answer for a device that has gone.
    const auto answer = connection_.try_reply(xcb_input_xi_passive_grab_device_reply, asked[i++]);
    const bool is_refused = answer && answer->num_modifiers > 0;
    if (is_refused) let_go(grab);
    (is_refused ? refused : held_)[grab] = need;
    if (!is_refused) keys_held_.insert(grab.key);
  }
  return refused;
}

KeyGrabs::Grabs KeyGrabs::grab(const Grabs& grabs) {
  const auto is_a_must = [](const auto& entry) { return entry.second == Need::Must && entry.first.key < first_button; };
  const Duration give_up = keys_.now() + longest_wait_for_room;
  Grabs refused = try_to_grab(grabs);
  for (const auto& entry : refused | std::views::filter(is_a_must))
    interception::tell_listeners(connection_, make_room_, {entry.first.key});
  while (std::ranges::any_of(refused, is_a_must) && keys_.now() < give_up) {
    connection_.flush();
    std::this_thread::sleep_for(2ms);
    refused = try_to_grab(refused);
  }
  return refused;
}

void KeyGrabs::claim(const Rule& rule, const Binding& binding) {
  const bool only_listens = rule.kind < Rule::Kind::Remap && !rule.keeps(rule.keys.trigger) &&
                            !(rule.keys.lead && rule.keeps(*rule.keys.lead));
  if (!slaves_.can_be_captured && !only_listens && !rule.is_exclusive())
    throw Failure(msg::server_cannot_part_with_keys(),
                  by_audience(msg::start_xephyr_otherwise(), msg::start_xephyr_otherwise_in_terminal()));
  if (rule.kind == Rule::Kind::Text) return;

  const auto is_taken = [&](KeyId key) {
    return is_a_shortcut(static_cast<xcb_keycode_t>(key), modifiers_of(binding));
  };
  Grabs grabs;
  want_for(grabs, rule, binding, false);
  std::erase_if(grabs, [this](const auto& entry) {
    Grab widest = entry.first;
    widest.modifiers = any_modifiers;
    return entry.second != Need::Must || held_.contains(entry.first) || held_.contains(widest);
  });
  is_stale_ = true;
  if ((rule.is_exclusive() && std::ranges::any_of(binding.triggers, is_taken)) || !grab(grabs).empty())
    throw Failure(msg::hotkey_taken(to_text(rule.keys.keys())), msg::choose_another_hotkey());
}

bool KeyGrabs::must_take_button_other_than(KeyId button) const {
  return std::any_of(held_.lower_bound({.key = first_button}), held_.end(),
                     [button](const auto& entry) { return entry.first.key != button && entry.second == Need::Must; });
}

void KeyGrabs::allow_for(ScriptKeys keys) {
  if (std::exchange(script_, keys) != keys) is_stale_ = true;
}

void KeyGrabs::note_press(KeyId key) {
  const auto refused = refused_.lower_bound({.key = key});
  if (refused == refused_.end() || refused->key != key || keys_.now() < refused_at_ + pause_before_asking_again) return;
  refused_.clear();
  is_stale_ = true;
}

bool KeyGrabs::note_message(const xcb_client_message_event_t& message) {
  if (message.type != make_room_) return false;
  for (const auto& [grab, need] : held_) {
    if (grab.key == message.data.data32[0] && need == Need::Wish) refused_.insert(grab);
  }
  refused_at_ = keys_.now();
  is_stale_ = true;
  return true;
}

KeyGrabs::Situation KeyGrabs::situation() const {
  Situation now{
      .edition = filter_.book().edition(), .is_enabled = filter_.is_enabled(), .needs_clicks = filter_.needs_clicks()};
  for (const KeyId lead : leads_of_clicks_) {
    if (filter_.is_down(lead)) now.leads_down.insert(lead);
  }
  return now;
}

bool KeyGrabs::update() {
  if (!std::exchange(is_stale_, false) && situation() == situation_) return false;
  Grabs grabs = wanted();
  situation_ = situation();
  announce();
  std::erase_if(refused_, [&grabs](const Grab& grab) { return !grabs.contains(grab); });
  for (const Grab& grab : refused_) grabs.erase(grab);

  KeyIds holed;
  for (const Grab& grab : held_ | std::views::keys) {
    if (grabs.contains(grab)) continue;
    let_go(grab);
    holed.insert(grab.key);
  }
  Grabs kept;
  keys_held_.clear();
  std::erase_if(grabs, [&](const auto& entry) {
    if (!held_.contains(entry.first) || holed.contains(entry.first.key)) return false;
    kept.insert(entry);
    keys_held_.insert(entry.first.key);
    return true;
  });
  held_ = std::move(kept);
  for (const auto& [refused, need] : grab(grabs)) {
    refused_.insert(refused);
    refused_at_ = keys_.now();
  }
  return true;
}

}  // namespace sindarin::x11
