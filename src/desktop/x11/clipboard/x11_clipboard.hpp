#pragma once

#include <functional>
#include <memory>

#include "desktop/watched_clipboard.hpp"
#include "desktop/x11/connection/display.hpp"

namespace sindarin::x11 {

class Connection;
class SelectionOwner;

class X11Clipboard final : public WatchedClipboard {
 public:
  // The connection is the one that input is sent on. Asking for it throws if the desktop may not be used.
  X11Clipboard(DisplayAddress display, std::function<Connection&()> connection);

  ~X11Clipboard() override;

  std::unique_ptr<Job> read_clipboard() override;
  void write_clipboard(std::string_view text) override;
  std::unique_ptr<Loan> borrow() override;
  bool is_change_known() override;

 private:
  class SelectionLoan;

  SelectionOwner& owner();
  Uptake uptake() override;
  void ping() override;
  bool is_ping_answered() override;

  DisplayAddress display_;
  std::function<Connection&()> connection_;
  std::unique_ptr<SelectionOwner> owner_;
};

}  // namespace sindarin::x11
