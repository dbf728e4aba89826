#pragma once

#include "desktop/wayland/kwin/qt_keys.hpp"
#include "desktop/wayland/wire/patience.hpp"
#include "system/posix/byte_locks.hpp"

namespace sindarin::wayland::kwin {

// Which shortcuts each of the user's macros wants. They are locks on one empty file, a byte for a key, so they end with
// the last process that has the descriptor.
class Claims {
 public:
  // One macro at a time changes the shortcuts.
  class Turn {
   public:
    Turn(const Claims& claims, wire::Patience& patience);
    ~Turn();
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

   private:
    const posix::ByteLocks& locks_;
  };

  // Throws DesktopUnavailable.
  Claims();
  explicit Claims(posix::Descriptor file) : locks_(std::move(file)) {}

  [[nodiscard]] int descriptor() const { return locks_.descriptor(); }
  void add(QtKey key) const;
  void drop(QtKey key) const { locks_.release(key); }
  // And the turn.
  void drop_all() const { locks_.release_all(); }
  [[nodiscard]] bool has_another(QtKey key) const { return locks_.is_held_by_another(key); }

 private:
  posix::ByteLocks locks_;
};

// For what lasts no longer than the user's session.
std::string runtime_file(const std::string& name);

}  // namespace sindarin::wayland::kwin
