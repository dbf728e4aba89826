#pragma once

#include <optional>

#include "wayland/headless_desktop.hpp"

namespace sindarin::test {

// Windows have no frames, and a new one takes the focus even from one that is fullscreen. `config` is added to that.
class HeadlessSway final : public HeadlessDesktop {
 public:
  // With no graphics card sway draws the pointer among the pixels, where a card would keep it apart.
  enum class Cursor : std::uint8_t { Clear, White };

  explicit HeadlessSway(const Options& options = {}, const std::string& config = "", Cursor cursor = Cursor::Clear);
  ~HeadlessSway() override;
  HeadlessSway(const HeadlessSway&) = delete;
  HeadlessSway& operator=(const HeadlessSway&) = delete;

  // Throws if sway refuses it.
  void command(const std::string& text) const;
  [[nodiscard]] nlohmann::json ask(const std::string& type) const;
  void user_group(int group) { user_->ask("group " + std::to_string(group)); }
  [[nodiscard]] const Process& process() const { return *sway_; }

  void user_key(int code, bool is_down) override;
  void user_button(int code, bool is_down) override;
  void user_move_by(Point step) override;
  void change_a_monitor() override { command("output HEADLESS-1 scale 1.25"); }
  void kill_compositor() override;
  [[nodiscard]] Region work_area() const override { return {0, 0, 800, 600}; }

 private:
  void install(Cursor look);

  std::optional<Process> sway_;
  std::optional<AnsweringProgram> user_;
};

}  // namespace sindarin::test
