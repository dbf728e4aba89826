#pragma once

#include "desktop/watched_clipboard.hpp"
#include "desktop/wayland/parts/session.hpp"

namespace sindarin::wayland {

// A compositor does not tell who reads the clipboard. Managers read it as soon as it changes, so only a read that
// follows the script's next press counts as a paste.
class SharedClipboard final : public WatchedClipboard {
 public:
  explicit SharedClipboard(Session& session) : session_(session) {}

  std::unique_ptr<Job> read_clipboard() override { return port().read_text(); }
  void write_clipboard(std::string_view text) override;
  std::unique_ptr<Loan> borrow() override;
  bool is_change_known() override;

 private:
  class Lending;

  ClipboardPort& port() { return session_.compositor().clipboard(); }
  void note_put(bool is_for_pasting);
  Uptake uptake() override;
  // No program can be asked.
  void ping() override {}
  bool is_ping_answered() override { return true; }

  Session& session_;
  bool has_changed_ = false;
  std::optional<Time> changed_at_;  // Until the change is known.
  int reads_before_input_ = 0;
};

}  // namespace sindarin::wayland
