#pragma once

#include "desktop/desktop.hpp"
#include "desktop/simulated/simulated_clock.hpp"
#include "desktop/simulated/simulated_input.hpp"
#include "desktop/simulated/simulated_screen.hpp"
#include "desktop/simulated/simulated_user.hpp"
#include "desktop/simulated/simulated_windows.hpp"

namespace sindarin {

// A whole desktop in memory. It starts no program and writes no file; only the reader of text is real.
class SimulatedDesktop final : public Clipboard, public Outside, public Stage {
 public:
  SimulatedDesktop(SimulatedInput& input, SimulatedScreen screen, LocalTime start, TextReader& reader)
      : input_(input), screen_(std::move(screen)), windows_(screen_.bounds()), clock_(start), reader_(reader) {
    input_.keep_within(screen_.bounds());
  }

  Desktop view(Stop& stop) {
    return {.input = input_,
            .screen = screen_,
            .windows = windows_,
            .user = user_,
            .clipboard = *this,
            .outside = *this,
            .reader = reader_,
            .clock = clock_,
            .stop = stop,
            .stage = this};
  }

  SimulatedUser& user() { return user_; }

  std::unique_ptr<Job> read_clipboard() override { return std::make_unique<FinishedJob>(copy_long(clipboard_)); }
  void write_clipboard(std::string_view text) override { clipboard_ = copy_long(text); }
  std::unique_ptr<Loan> borrow() override;
  // No program here pastes.
  void note_cue(PasteCue /*cue*/) override {}
  bool may_be_replaced() override { return true; }
  bool is_change_known() override { return true; }

  std::unique_ptr<Job> run(const Invocation& /*program*/) override { return std::make_unique<FinishedJob>(); }
  void launch(const Invocation& /*program*/) override {}
  std::unique_ptr<Job> ask(std::string_view /*prompt*/) override { return std::make_unique<FinishedJob>(); }
  std::future<void> write_file(const std::filesystem::path& /*path*/, std::string_view /*text*/) override { return {}; }
  std::future<void> append_line(const std::filesystem::path& /*path*/, std::string_view /*line*/) override {
    return {};
  }
  std::future<void> append_row(const std::filesystem::path& /*path*/, std::vector<std::string> /*cells*/) override {
    return {};
  }

  void paint(const Region& region, Color color) override { screen_.paint(region, color); }
  void show(const Image& image, Point corner) override { screen_.show(image, corner); }
  void open_window(const std::string& title, const std::string& program, const Region& client_area,
                   bool takes_focus) override {
    windows_.open(title, program, client_area, takes_focus);
  }
  void invent_window(const std::string& title) override { windows_.invent(title); }
  void play_user(const Chord& keys, Duration held) override { user_.push(keys, held); }
  void play_typing(std::string_view text) override { user_.type(text); }
  Duration keep_user_going() override { return user_.keep_up(); }
  void observe_stand_ins(std::function<void(Key, bool)> observer) override;

 private:
  SimulatedInput& input_;
  SimulatedScreen screen_;
  SimulatedWindows windows_;
  SimulatedClock clock_;
  TextReader& reader_;
  SimulatedUser user_{input_, windows_, clock_};
  std::string clipboard_;
};

}  // namespace sindarin
