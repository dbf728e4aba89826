#pragma once

#include "desktop/wayland/data_control/copier.hpp"
#include "desktop/wayland/ports/compositor.hpp"
#include "system/posix/programs/helper_process.hpp"

namespace sindarin::wayland::data_control {

// It reads the clipboard itself, and leaves all owning of it to a keeper.
class DataControlClipboard final : public ClipboardPort {
 public:
  DataControlClipboard(wire::Display& display, const wire::Seat& seat) : display_(display), device_(display, seat) {}

  std::unique_ptr<Job> read_text() override;
  void put(std::string_view text) override;
  bool try_to_lend(std::string_view text) override;
  void end_loan() override;
  Use use() override;

 private:
  void tell_keeper(const posix::Channel::Words& order);
  bool take_answers(std::chrono::milliseconds time);
  [[noreturn]] void lose_keeper();

  wire::Display& display_;
  Device device_;
  std::optional<Copier> saving_;
  std::optional<posix::Helper> keeper_;
  int unanswered_ = 0;
  Use use_{.is_replaced = true};
  std::optional<std::string> own_text_;  // So that the script's own read does not count as a paste.
};

}  // namespace sindarin::wayland::data_control
