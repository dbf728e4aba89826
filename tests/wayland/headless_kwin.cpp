#include "wayland/headless_kwin.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "desktop/wayland/kwin/granting.hpp"

namespace sindarin::test {
namespace {

// All its monitors have the first one's size.
class HeadlessKwin final : public HeadlessDesktop {
 public:
  explicit HeadlessKwin(const Options& options, const std::string& settings = "") {
    set_variable("XDG_CURRENT_DESKTOP", "KDE");
    home().write(".config/kxkbrc", "[Layout]\nUse=true\nLayoutList=" + options.layout + "\n");
    home().write(".config/kdeglobals", "[KDE]\nAnimationDurationFactor=0\n");
    // No corner of the screen pushes the pointer back, and the window switcher does without its picture, which is
    // a part of Plasma.
    home().write(
        ".config/kwinrc",
        "[Effect-windowview]\nBorderActivateAll=9\n[Effect-overview]\nBorderActivate=9\n[TabBox]\nShowTabBox=false\n" +
            settings);
    // KWin 6 puts borders even on a receiver that asks for none.
    home().write(".config/kwinrulesrc",
                 "[General]\ncount=1\nrules=1\n[1]\nwmclass=plain\nwmclassmatch=1\ntitle=^(?!Framed)\ntitlematch=3\n"
                 "noborder=true\nnoborderrule=2\n");
    // Plasma 6 knows only of the programs that are in its menu, which comes with the rest of that desktop.
    home().write(".config/menus/applications.menu",
                 "<Menu><Name>Applications</Name><DefaultAppDirs/><Include><All/></Include></Menu>");
    for (const std::filesystem::path& program :
         {std::filesystem::canonical("/proc/self/exe"), std::filesystem::canonical("/usr/bin/python3")})
      home().write(".local/share/applications/" + program.filename().string() + ".desktop",
                   wayland::kwin::grant_for(program));
    start(options.monitors);
    for (std::size_t index = 0, x = 0; index < options.monitors.size(); ++index) {
      const double scale = options.monitors[index].scale;
      if (scale != 1 || index > 0) arrange(index, scale, x);
      x += static_cast<std::size_t>(options.monitors.front().width / scale);
    }
    user_.emplace("kwin_user.py", Words{}, setting());
    run_to_success(sindarin_with({"setup", "--yes"}));
  }

  void user_key(int code, bool is_down) override {
    user_->ask("key " + std::to_string(code) + (is_down ? " 1" : " 0"));
  }
  void user_button(int code, bool is_down) override {
    user_->ask("button " + std::to_string(code) + (is_down ? " 1" : " 0"));
  }
  void user_move_by(Point step) override {
    user_->ask("move " + std::to_string(step.x) + " " + std::to_string(step.y));
  }
  void change_a_monitor() override { arrange(0, 2, 0); }
  void kill_compositor() override { kwin_->signal(SIGKILL); }
  [[nodiscard]] Region work_area() const override { return {0, 0, 800, 600}; }

 private:
  void start(const std::vector<Monitor>& monitors) {
    // A copy has no file capabilities, which a container may refuse.
    const std::filesystem::path program = home().path() / "kwin_wayland";
    std::filesystem::copy_file("/usr/bin/kwin_wayland", program);
    Setting for_kwin = setting();
    if (is_kwin_6())
      for_kwin.environment["LD_PRELOAD"] =
          std::filesystem::canonical("/proc/self/exe").replace_filename("libno_card.so");
    kwin_.emplace(Words{program, "--virtual", "--no-lockscreen", "--xwayland", "--socket=wayland-0",
                        "--width=" + std::to_string(monitors.front().width),
                        "--height=" + std::to_string(monitors.front().height),
                        "--output-count=" + std::to_string(monitors.size()), "printenv DISPLAY"},
                  for_kwin);
    kwin_->await_output("\n");
    set_variable("DISPLAY", lines_of(kwin_->output()).front());
    set_variable("WAYLAND_DISPLAY", "wayland-0");
  }

  void arrange(std::size_t monitor, double scale, std::size_t x) const {
    const std::string output = "output.Virtual-" + std::to_string(monitor);
    std::string factor = std::to_string(scale);
    factor.erase(factor.find_last_not_of('0') + 1);
    if (factor.ends_with('.')) factor.pop_back();
    run_to_success({"env", "QT_QPA_PLATFORM=wayland", "KSCREEN_BACKEND_INPROCESS=1", "kscreen-doctor",
                    output + ".scale." + factor, output + ".position." + std::to_string(x) + ",0"});
  }

  void run_to_success(const Words& command) const {
    const Outcome outcome = Process(command, setting()).wait();
    if (outcome.status != 0) throw std::runtime_error(outcome.output + outcome.errors + kwin_->errors());
  }

  std::optional<Process> kwin_;
  std::optional<AnsweringProgram> user_;
};

}  // namespace

bool is_kwin_6() {
  return std::filesystem::exists("/usr/bin/kbuildsycoca6");
}

std::unique_ptr<HeadlessDesktop> start_kwin_eavesdropping(const std::string& choice) {
  return std::make_unique<HeadlessKwin>(HeadlessDesktop::Options{}, "[Xwayland]\nXwaylandEavesdrops=" + choice + "\n");
}

std::string ask_kwin(const HeadlessDesktop& desktop, const std::string& path, const std::string& method,
                     const Words& arguments) {
  Words command = {"gdbus", "call", "--session", "--dest=org.kde.KWin", "--object-path=" + path, "--method=" + method};
  command.insert(command.end(), arguments.begin(), arguments.end());
  const Outcome outcome = Process(command, desktop.setting()).wait();
  EXPECT_EQ(outcome.errors, "");
  return outcome.output;
}

std::unique_ptr<HeadlessDesktop> start_kwin(const HeadlessDesktop::Options& options) {
  return std::make_unique<HeadlessKwin>(options);
}

}  // namespace sindarin::test
