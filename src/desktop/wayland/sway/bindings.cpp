#include "desktop/wayland/sway/bindings.hpp"

#include <cstdlib>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/wayland/sway/event_listener.hpp"
#include "desktop/wayland/sway/messages.hpp"

namespace sindarin::wayland::sway {
namespace {

constexpr std::string_view own_command = "nop sindarin ";
constexpr unsigned modifier_combinations = 256;

std::string spell_combination(xkb::KeyCode code, xkb::Modifiers modifiers) {
  std::string keys;
  for (unsigned bit = 0; bit < modifier_names.size(); ++bit) {
    if ((modifiers & (1U << bit)) != 0) keys.append(modifier_names.at(bit)).append("+");
  }
  return keys + std::to_string(code);
}

}  // namespace

Bindings::Bindings(const std::string& socket, wire::Patience& patience, Ledger ledger)
    : ipc_(socket, patience), ledger_(std::move(ledger)) {}

std::optional<KeyPress> Bindings::press_of(const std::string& command) {
  if (!command.starts_with(own_command)) return std::nullopt;
  const unsigned long number = std::strtoul(&command[own_command.size()], nullptr, 10);
  return KeyPress{.code = static_cast<xkb::KeyCode>(number / modifier_combinations),
                  .modifiers = static_cast<xkb::Modifiers>(number % modifier_combinations)};
}

std::shared_ptr<const UserConfig> Bindings::config() {
  const std::scoped_lock lock(mutex_);
  if (!config_) {
    reach_ = find_reach();
    config_ = std::make_shared<const UserConfig>(ipc_);
  }
  return config_;
}

Bindings::Reach Bindings::find_reach() {
  Reach reach{.groups = reach_.groups};
  for (const Json& mode : ipc_.ask(Ipc::Type::Modes)) {
    if (mode.is_string()) reach.modes.push_back(mode.get<std::string>());
  }
  for (const Json& device : ipc_.ask(Ipc::Type::Inputs)) {
    const std::size_t groups = std::min<std::size_t>(member(device, "xkb_layout_names").size(), xkb::most_groups);
    reach.groups = std::max(reach.groups, static_cast<std::uint8_t>(groups));
  }
  return reach;
}

void Bindings::add_commands(Commands& commands, Verb verb, const Ledger::Entry& entry, xkb::Modifiers modifiers) const {
  const Shortcut& shortcut = entry.shortcut;
  std::string head = verb == Verb::Bind ? " bindcode" : " unbindcode";
  // A macro goes on behind a locked screen, so its stop key must too.
  head += shortcut.modifiers ? "" : " --locked";
  head += " --inhibited --no-repeat --no-warn Group";
  std::string tail = "+" + spell_combination(shortcut.code, modifiers);
  if (verb == Verb::Bind)
    tail.append(" ").append(own_command).append(std::to_string((shortcut.code * modifier_combinations) + modifiers));
  for (const std::string& mode : reach_.modes) {
    const std::optional<std::string> word = as_word(mode);
    if (!word && verb == Verb::Bind) throw FatalFailure(msg::sway_name_unusable(in_quotes(mode)));
    if (!word || config_->keeps(shortcut, modifiers, mode)) continue;
    for (int group = 1; group <= entry.groups; ++group)
      commands.emplace_back("mode ").append(*word).append(head).append(std::to_string(group)).append(tail);
  }
}

void Bindings::add_commands(Commands& commands, Verb verb, const Ledger::Entry& entry) const {
  for (unsigned each = 0; each < modifier_combinations; ++each) {
    const auto modifiers = static_cast<xkb::Modifiers>(each);
    if (entry.shortcut.modifiers.value_or(modifiers) == modifiers) add_commands(commands, verb, entry, modifiers);
  }
}

void Bindings::require_heard(const Shortcut& shortcut) const {
  const auto is_kept_in = [&](const std::string& mode) { return config_->keeps(shortcut, 0, mode); };
  if (shortcut.modifiers || std::ranges::none_of(reach_.modes, is_kept_in)) return;
  const std::optional<Key> key = xkb::key_of(shortcut.keysym);
  throw FatalFailure(msg::sway_keeps_key(in_quotes(key ? key_name(*key) : std::to_string(shortcut.code))),
                     by_audience(msg::choose_stop_key(), msg::choose_stop_key_in_terminal()));
}

void Bindings::bind(const std::set<Shortcut>& shortcuts) {
  Commands commands;
  for (const Shortcut& shortcut : shortcuts) {
    require_heard(shortcut);
    ledger_.want(shortcut, reach_.groups);
    add_commands(commands, Verb::Bind, {shortcut, reach_.groups});
  }
  ipc_.run(commands);
}

// Those of macros that were killed along with their watchdogs go too.
void Bindings::unbind_unwanted() {
  for (const Ledger::Entry& entry : ledger_.unwanted_by_others()) {
    const auto is_it = [&entry](const Shortcut& own) {
      return own.code == entry.shortcut.code && own.modifiers == entry.shortcut.modifiers;
    };
    if (std::ranges::any_of(wanted_, is_it)) continue;
    Commands commands;
    add_commands(commands, Verb::Unbind, entry);
    ipc_.try_to_run(commands);  // A reload may have dropped them already.
    ledger_.strike(entry.shortcut);
  }
}

void Bindings::set(std::set<Shortcut> wanted) {
  const std::scoped_lock lock(mutex_);
  std::ignore = config();
  const Ledger::Turn turn(ledger_);
  std::set<Shortcut> added;
  std::ranges::set_difference(wanted, wanted_, std::inserter(added, added.end()));
  for (const Shortcut& shortcut : wanted_) {
    if (!wanted.contains(shortcut)) ledger_.forgo(shortcut);
  }
  if (wanted.empty()) {
    ledger_.forgo_all();
    reach_ = find_reach();  // Another macro may have bound in a mode that this one has never seen.
  }
  bind(added);
  wanted_ = std::move(wanted);
  unbind_unwanted();
  // Out of turn, it may have unbound a key just as another macro came to want it.
  if (!turn.was_given()) ipc_.ask(Ipc::Type::Tick, EventListener::call_to_bind);
}

void Bindings::bind_again() {
  const std::scoped_lock lock(mutex_);
  config_.reset();
  std::ignore = config();
  const Ledger::Turn turn(ledger_);
  bind(wanted_);
}

void Bindings::extend_to_new_modes_and_groups() {
  const std::scoped_lock lock(mutex_);
  if (config_ && find_reach() != reach_) bind_again();
}

void Bindings::let_through(const std::set<KeyPress>& presses, const std::function<void()>& send) {
  std::unique_lock lock(mutex_);
  Commands unbinding;
  Commands binding;
  for (const Shortcut& shortcut : wanted_) {
    for (const KeyPress& press : presses) {
      if (!press.sets_off(shortcut)) continue;
      add_commands(unbinding, Verb::Unbind, {shortcut, reach_.groups}, press.modifiers);
      add_commands(binding, Verb::Bind, {shortcut, reach_.groups}, press.modifiers);
    }
  }
  if (binding.empty()) {
    lock.unlock();
    send();
    return;
  }
  // Otherwise sway would keep the key from the program. It cannot tell one virtual keyboard from another.
  const Ledger::Turn turn(ledger_);
  FirstFailure failure;
  failure.attempt([&] {
    ipc_.try_to_run(unbinding);
    send();
  });
  failure.attempt([&] { ipc_.run(binding); });
  failure.rethrow();
}

}  // namespace sindarin::wayland::sway
