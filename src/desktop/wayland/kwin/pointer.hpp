#pragma once

#include "desktop/wayland/kwin/hearing.hpp"
#include "desktop/wayland/kwin/script.hpp"

namespace sindarin::wayland::kwin {

class Pointer final : public PointerPort {
 public:
  Pointer(FakeInput& input, Hearing& hearing, Script& script, std::function<const MonitorMap&()> monitors)
      : input_(input), hearing_(hearing), script_(script), monitors_(std::move(monitors)) {}

  bool is_ready() override { return hearing_.is_heard(); }
  Spot position() override;
  void move_to(Spot spot) override;
  void move_by(Point step) override;
  void set_button(Button button, bool is_down, std::optional<Spot> at) override;
  void scroll(Direction direction) override;
  std::optional<bool> is_held_by_user(Button /*button*/) override { return std::nullopt; }

 private:
  void await_hearing();
  Spot within_reach(Spot spot);
  void go_to(Spot wanted);
  void require_exact_place();

  FakeInput& input_;
  Hearing& hearing_;
  Script& script_;
  std::function<const MonitorMap&()> monitors_;
  std::optional<Spot> sent_to_;
  std::optional<Point> missed_;  // The pixel that it was last sent to, if it could get only near.
};

}  // namespace sindarin::wayland::kwin
