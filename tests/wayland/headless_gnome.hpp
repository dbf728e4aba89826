#pragma once

#include <optional>

#include "wayland/receiver.hpp"

namespace sindarin::test {

// As a user first has it: without our extension.
class HeadlessGnome final : public HeadlessDesktop {
 public:
  explicit HeadlessGnome(Options options);

  // As logging in does, after logging out if need be.
  void log_in();
  // Puts our extension in place, as `sindarin setup` does on a desktop that is running.
  void install_extension() const;
  // Runs the script, and answers the dialog that it brings up over that window.
  Outcome run_with_answer(const std::string& script, bool is_allowed, const Receiver& in_front);

  void user_key(int code, bool is_down) override;
  void user_button(int code, bool is_down) override;
  void user_move_by(Point step) override;
  void allow_inhibitor(const Receiver& program) override;
  void change_a_monitor() override { user_->ask("scales 1.25"); }
  void kill_compositor() override;
  [[nodiscard]] Region work_area() const override { return {0, 32, 800, 568}; }
  [[nodiscard]] const Process& shell() const { return *shell_; }

 private:
  Options options_;
  std::optional<Process> pipewire_;
  std::optional<Process> wireplumber_;
  std::optional<Process> shell_;
  std::optional<AnsweringProgram> user_;
};

}  // namespace sindarin::test
