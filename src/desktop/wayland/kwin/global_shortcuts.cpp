#include "desktop/wayland/kwin/global_shortcuts.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr const char* component = "sindarin";
// An action that is named so is never written to the user's settings.
constexpr std::string_view action_prefix = "_k_session:";
// It names the action that has several keys for a moment. No macro claims it, so whichever ends next removes it.
constexpr QtKey swallower = 1;
constexpr int is_present = 2;
constexpr int ignores_settings = 4;

posix::Bus::Method of_kglobalaccel(const char* name) {
  return {kwin_service, "/kglobalaccel", "org.kde.KGlobalAccel", name};
}

std::string action_for(QtKey key) {
  return std::string(action_prefix) + std::to_string(key);
}

// 0 if it is no action's name.
QtKey key_of_action(std::string_view name) {
  return name.starts_with(action_prefix) ? to_number(name.substr(action_prefix.size())) : 0;
}

BusValue identity_of(QtKey key) {
  return BusValue::array("s", {BusValue::of(component), BusValue::of(action_for(key)), BusValue::of("Sindarin"),
                               BusValue::of("Sindarin")});
}

BusValue sequence_of(QtKey key) {
  const BusValue none = BusValue::int32(0);
  return BusValue::record({BusValue::array("i", {BusValue::int32(key), none, none, none})});
}

}  // namespace

void GlobalShortcuts::listen(const OnKey& on_key, const std::function<void()>& on_switcher) {
  const auto passing_on = [&](bool is_down) {
    return [on_key, on_switcher, is_down](const Incoming& signal) {
      if (signal.values.size() < 2) return;
      if (signal.values[0] == component) on_key(key_of_action(signal.values[1]), is_down);
      if (is_down && signal.values[0] == "kwin" && signal.values[1].starts_with("Walk Through")) on_switcher();
    };
  };
  bus_.listen("globalShortcutPressed", passing_on(true));
  bus_.listen("globalShortcutReleased", passing_on(false));
  for (const std::string owner : {component, "kwin"})
    bus_.subscribe("type='signal',interface='org.kde.kglobalaccel.Component',path='/component/" + owner + "'");
}

void GlobalShortcuts::stop_listening() {
  bus_.listen("globalShortcutPressed", {});
  bus_.listen("globalShortcutReleased", {});
}

// KWin's signals and its answers leave in order.
void GlobalShortcuts::catch_up() {
  bus_.ask(of_kglobalaccel("getComponent"), {BusValue::of(component)});
}

Ticket GlobalShortcuts::put_in_force(QtKey key) {
  return bus_.start(of_kglobalaccel("setShortcutKeys"), {identity_of(key), BusValue::array("(ai)", {sequence_of(key)}),
                                                         BusValue::uint32(is_present | ignores_settings)});
}

Ticket GlobalShortcuts::unregister(QtKey key) {
  return bus_.start(of_kglobalaccel("unregister"), {BusValue::of(component), BusValue::of(action_for(key))});
}

QtKeys GlobalShortcuts::hold(const QtKeys& wanted) {
  if (wanted == held_) return {};
  const Claims::Turn turn(claims_, bus_.patience());
  std::map<QtKey, Ticket> asked;
  for (const QtKey key : wanted) {
    if (held_.contains(key)) continue;
    claims_.add(key);
    bus_.start(of_kglobalaccel("doRegister"), {identity_of(key)});
    asked[key] = put_in_force(key);
  }
  QtKeys refused;
  for (const auto& [key, ticket] : asked) {
    const std::vector<std::string> given = bus_.answer_to(ticket);
    if (given.empty() || to_number(given.front()) != key) refused.insert(key);
    held_.insert(key);
  }
  Ticket last;
  for (const QtKey key : QtKeys(held_)) {
    if (wanted.contains(key) && !refused.contains(key)) continue;
    held_.erase(key);
    claims_.drop(key);
    if (!claims_.has_another(key)) last = unregister(key);
  }
  if (last) bus_.answer_to(last);
  return refused;
}

bool GlobalShortcuts::is_taken(QtKey key) {
  const std::vector<std::string> owner = bus_.ask(of_kglobalaccel("actionList"), {sequence_of(key)});
  return !owner.empty() && owner.front() != component;
}

void GlobalShortcuts::let_through(const QtKeys& keys, const std::function<void()>& send) {
  const Claims::Turn turn(claims_, bus_.patience());
  Ticket last;
  for (const QtKey key : keys) last = bus_.start(of_kglobalaccel("setInactive"), {identity_of(key)});
  try {
    bus_.answer_to(last);
    send();
  } catch (...) {
    for (const QtKey key : keys) put_in_force(key);
    throw;
  }
  for (const QtKey key : keys) last = put_in_force(key);
  bus_.answer_to(last);
}

void GlobalShortcuts::swallow(const QtKeys& keys, const std::function<void(const QtKeys&)>& send) {
  const Claims::Turn turn(claims_, bus_.patience());
  std::vector<BusValue> sequences;
  for (const QtKey key : keys) sequences.push_back(sequence_of(key));
  bus_.start(of_kglobalaccel("doRegister"), {identity_of(swallower)});
  const Ticket asked = bus_.start(
      of_kglobalaccel("setShortcutKeys"),
      {identity_of(swallower), BusValue::array("(ai)", sequences), BusValue::uint32(is_present | ignores_settings)});
  try {
    QtKeys given;
    for (const std::string& word : bus_.answer_to(asked)) given.insert(to_number(word));
    send(given);
  } catch (...) {
    unregister(swallower);
    throw;
  }
  bus_.answer_to(unregister(swallower));
}

void GlobalShortcuts::leave(Ending ending) {
  held_.clear();
  claims_.drop_all();
  const Claims::Turn turn(claims_, bus_.patience());
  Ticket last;
  for (const std::string& word : bus_.ask(of_kglobalaccel("allActionsForComponent"), {identity_of(0)})) {
    const QtKey key = key_of_action(word);
    if (key == 0) continue;
    if (!claims_.has_another(key)) {
      last = unregister(key);
    } else if (ending == Ending::Abrupt) {
      last = put_in_force(key);  // It may have been letting that key through.
    }
  }
  if (last) bus_.answer_to(last);
}

}  // namespace sindarin::wayland::kwin
