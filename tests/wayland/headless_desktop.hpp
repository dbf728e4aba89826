#pragma once

#include <linux/input-event-codes.h>

#include <functional>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/values/geometry.hpp"
#include "support/private_bus.hpp"

namespace sindarin::test {

class Receiver;

// One of tests/programs that answers through answering.py.
class AnsweringProgram {
 public:
  AnsweringProgram(const std::string& name, const Words& arguments, const Setting& setting);
  nlohmann::json ask(const std::string& line) const;  // NOLINT(modernize-use-nodiscard)
  [[nodiscard]] const Process& process() const { return process_; }

 private:
  Folder folder_;
  Process process_;
};

// A real compositor with no screen, on buses and in a home of its own, and a user who has a keyboard and a mouse.
class HeadlessDesktop {
 public:
  struct Monitor {
    int width = 800;  // In pixels.
    int height = 600;
    double scale = 1;
  };
  struct Options {
    std::vector<Monitor> monitors = {{}};  // From left to right.
    std::string layout = "us";
  };

  virtual ~HeadlessDesktop() = default;

  // For a program of that desktop.
  [[nodiscard]] Setting setting() const { return {.environment = environment_, .folder = home_.path()}; }
  [[nodiscard]] const Folder& home() const { return home_; }
  [[nodiscard]] std::unique_ptr<Process> start_macro(const std::string& script, Words options = {}) const;

  // These go by the kernel's codes, such as KEY_A and BTN_LEFT.
  virtual void user_key(int code, bool is_down) = 0;
  virtual void user_button(int code, bool is_down) = 0;
  virtual void user_move_by(Point step) = 0;
  void user_tap(int code);
  // A program has just asked to inhibit shortcuts, of which Super+A is one. The user agrees if the desktop asks them.
  virtual void allow_inhibitor(const Receiver& /*program*/) {}
  virtual void change_a_monitor() = 0;
  virtual void kill_compositor() = 0;
  // On a monitor of 800 by 600.
  [[nodiscard]] virtual Region work_area() const = 0;

 protected:
  HeadlessDesktop();

  [[nodiscard]] const Folder& runtime_folder() const { return session_bus_.folder(); }
  void set_variable(const std::string& name, const std::string& value) { environment_[name] = value; }

 private:
  Folder home_;
  PrivateBus session_bus_;
  PrivateBus system_bus_;
  std::map<std::string, std::string> environment_;
};

// The one that SINDARIN_COMPOSITOR names, with all that Sindarin needs, and its consent given.
std::unique_ptr<HeadlessDesktop> start_desktop(const HeadlessDesktop::Options& options = {});
// One for the tests that leave it as they found it. This process's own environment leads to it.
HeadlessDesktop& shared_desktop();

std::unique_ptr<HeadlessDesktop> start_gnome(const HeadlessDesktop::Options& options);
std::unique_ptr<HeadlessDesktop> start_sway(const HeadlessDesktop::Options& options);
std::unique_ptr<HeadlessDesktop> start_kwin(const HeadlessDesktop::Options& options);

}  // namespace sindarin::test
