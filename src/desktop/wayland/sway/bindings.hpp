#pragma once

#include <mutex>
#include <set>

#include "desktop/wayland/sway/ledger.hpp"
#include "desktop/wayland/sway/user_config.hpp"

namespace sindarin::wayland::sway {

struct KeyPress {
  xkb::KeyCode code = 0;
  xkb::Modifiers modifiers = 0;

  [[nodiscard]] bool sets_off(const Shortcut& shortcut) const {
    return shortcut.code == code && shortcut.modifiers.value_or(modifiers) == modifiers;
  }
  friend auto operator<=>(const KeyPress&, const KeyPress&) = default;
};

// The bindings that one run keeps in sway. They run `nop`, of which sway tells every listener. Each names a group of
// the keyboard, so that it stands in front of the user's own binding of that key, and does not replace it. For any
// thread.
class Bindings {
 public:
  Bindings(const std::string& socket, wire::Patience& patience, Ledger ledger);

  // What a binding's command stands for. Nothing if it is no macro's.
  static std::optional<KeyPress> press_of(const std::string& command);

  [[nodiscard]] const Ledger& ledger() const { return ledger_; }
  // In place of those that there are. Throws a Failure.
  void set(std::set<Shortcut> wanted);
  // After a reload, which drops them all.
  void bind_again();
  void extend_to_new_modes_and_groups();
  // Calls `send` while those presses would set off none of this run's.
  void let_through(const std::set<KeyPress>& presses, const std::function<void()>& send);
  [[nodiscard]] std::shared_ptr<const UserConfig> config();

 private:
  enum class Verb : std::uint8_t { Bind, Unbind };
  // Where a binding must be, to be heard always.
  struct Reach {
    std::vector<std::string> modes;
    std::uint8_t groups = 1;
    friend bool operator==(const Reach&, const Reach&) = default;
  };
  using Commands = std::vector<std::string>;

  Reach find_reach();
  void add_commands(Commands& commands, Verb verb, const Ledger::Entry& entry, xkb::Modifiers modifiers) const;
  void add_commands(Commands& commands, Verb verb, const Ledger::Entry& entry) const;
  void bind(const std::set<Shortcut>& shortcuts);
  void unbind_unwanted();
  void require_heard(const Shortcut& shortcut) const;

  std::recursive_mutex mutex_;  // A wait may release the script's keys.
  Ipc ipc_;
  Ledger ledger_;
  std::shared_ptr<const UserConfig> config_;
  Reach reach_;
  std::set<Shortcut> wanted_;
};

}  // namespace sindarin::wayland::sway
