#pragma once

#include <deque>
#include <map>

#include "backends/simulated/simulated_clock.hpp"
#include "backends/simulated/simulated_input.hpp"
#include "backends/simulated/simulated_screen.hpp"
#include "desktop/desktop.hpp"

namespace sindarin {

// A whole desktop in memory. It starts no program and writes no file.
class SimulatedDesktop final : public User, public Clipboard, public System, public Stage {
 public:
  SimulatedDesktop(SimulatedInput& input, SimulatedScreen screen, LocalTime start)
      : input_(input), screen_(std::move(screen)), clock_(start) {}

  Desktop view(Stop& stop) {
    return {.input = input_,
            .screen = screen_,
            .user = *this,
            .clipboard = *this,
            .system = *this,
            .clock = clock_,
            .stop = stop,
            .stage = this};
  }

  Point pointer() override { return input_.pointer(); }
  bool is_pressing(Key key) override;
  void add_hotkey(const Hotkey& hotkey) override { hotkeys_.push_back(hotkey); }
  std::optional<std::size_t> take_hotkey() override;

  std::unique_ptr<Job> read_clipboard() override { return std::make_unique<FinishedJob>(clipboard_); }
  void write_clipboard(std::string_view text) override { clipboard_ = text; }

  std::unique_ptr<Job> run(const Invocation& /*program*/) override { return std::make_unique<FinishedJob>(); }
  void launch(const Invocation& /*program*/) override {}
  std::unique_ptr<Job> ask(std::string_view /*prompt*/) override { return std::make_unique<FinishedJob>(); }
  void write_file(const std::filesystem::path& /*path*/, std::string_view /*text*/) override {}
  void append_line(const std::filesystem::path& /*path*/, std::string_view /*line*/) override {}

  void paint(const Region& region, Color color) override { screen_.paint(region, color); }
  void play_user(const Chord& keys, Duration held) override;

 private:
  SimulatedInput& input_;
  SimulatedScreen screen_;
  SimulatedClock clock_;
  std::map<Key, Duration> held_until_;
  std::vector<Hotkey> hotkeys_;
  std::deque<std::size_t> fired_;
  std::string clipboard_;
};

}  // namespace sindarin
