// The parts of a run that stand for the Studio, at the other end of the link.
#pragma once

#include <array>

#include "worker/studio_link.hpp"

namespace sindarin::worker {

class RemoteDebugger final : public Debugger {
 public:
  RemoteDebugger(StudioLink& link, const Assignment& work)
      : Debugger(work.studio_window, work.first_move), link_(link) {
    set_breakpoints(work.breakpoints);
  }

  void take_orders() override {
    while (const auto order = link_.take<SetBreakpoints>()) set_breakpoints(order->breakpoints);
    if (const auto order = link_.take<Go>()) go(order->move);
  }
  void on_halt(const std::vector<FrameView>& calls) override { link_.send(Halted{calls}); }

 private:
  StudioLink& link_;
};

class RemoteOnlooker final : public Onlooker {
 public:
  RemoteOnlooker(StudioLink& link, const Assignment& work) : link_(link), is_private_(work.mode == Mode::PrivateRun) {}

  void on_running(const Lines& lines) override { link_.send(Running{lines}); }
  void before_loose_input(bool is_click) override {
    const auto now = std::chrono::steady_clock::now();
    auto& covered_until = covered_until_.at(is_click ? 1 : 0);
    if (is_private_ || now < covered_until) return;
    covered_until = now + Sending::period;
    link_.send(Sending{is_click});
  }
  void before_hotkey(const Chord& keys) override {
    if (!is_private_) link_.send(HotkeyWanted{{keys.keys().begin(), keys.keys().end()}});
  }

 private:
  StudioLink& link_;
  bool is_private_;
  std::array<std::chrono::steady_clock::time_point, 2> covered_until_{};
};

}  // namespace sindarin::worker
