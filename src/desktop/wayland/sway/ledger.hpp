#pragma once

#include "desktop/wayland/ports/input_ports.hpp"
#include "system/posix/byte_locks.hpp"

namespace sindarin::wayland::sway {

// sway has one binding for a key, however many macros want it. So they share a file with a byte for each shortcut. The
// byte says that it is bound, and each macro that wants it holds a lock on it, which ends with that macro.
class Ledger {
 public:
  struct Entry {
    Shortcut shortcut;  // Without its keysym.
    std::uint8_t groups;
  };
  // While it lasts, no other macro binds or unbinds. One that has been suspended in its turn is not waited for long.
  class Turn {
   public:
    explicit Turn(const Ledger& ledger);
    ~Turn();
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    [[nodiscard]] bool was_given() const { return was_given_; }

   private:
    const Ledger& ledger_;
    bool was_given_;
  };

  // That of the sway with this IPC socket. Throws a Failure.
  explicit Ledger(const std::string& socket);
  explicit Ledger(posix::Descriptor file) : locks_(std::move(file)) {}

  [[nodiscard]] int descriptor() const { return locks_.descriptor(); }
  // Before it is bound, in that many of the keyboard's groups. Throws a Failure.
  void want(const Shortcut& shortcut, std::uint8_t groups) const;
  void forgo(const Shortcut& shortcut) const;
  void forgo_all() const;
  // Those that are bound, and that no other macro wants.
  [[nodiscard]] std::vector<Entry> unwanted_by_others() const;
  // After it has been unbound.
  void strike(const Shortcut& shortcut) const;

 private:
  posix::ByteLocks locks_;
};

}  // namespace sindarin::wayland::sway
