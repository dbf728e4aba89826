#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics/diagnostic.hpp"
#include "base/values/color.hpp"
#include "base/values/user_event.hpp"
#include "desktop/desktop.hpp"
#include "desktop/setup.hpp"
#include "desktop/test_window.hpp"
#include "desktop/view.hpp"
#include "system/pause.hpp"
#include "system/programs/companion.hpp"
#include "system/programs/finding.hpp"
#include "system/this_process.hpp"

namespace sindarin {

enum class PrivateMode : std::uint8_t { Hidden, Window, WindowIfPossible };

// Each press of the key toggles the pause.
struct PauseKey {
  Key key;
  Pause* pause;
};

struct DesktopChoice {
  Key stop_key = Key::Pause;
  std::optional<PauseKey> pause_key;
  std::optional<PrivateMode> private_desktop;
  std::vector<std::vector<std::string>> launches;
};

// A real desktop, with all that a run on it needs.
class RunDesktop {
 public:
  virtual ~RunDesktop() = default;
  virtual Desktop get() = 0;
  // Whether a window can be shown to the user.
  [[nodiscard]] virtual bool has_users_display() const = 0;
  // For a program that is to show a window on a private desktop. Empty on the user's own.
  [[nodiscard]] virtual system::Variables private_environment() const = 0;
};

struct Picked {
  Point point;
  Color color;
};

struct RecordingChoice {
  Key stop_key = Key::Pause;
  std::optional<std::string> title;  // That window is activated, and only what goes to it is kept.
  WindowId shunned = 0;              // Without a title, what goes to this window is left out.
  // Called several times a second. Nothing is heard meanwhile, so it must be quick.
  std::function<void(const EventsSince&)> on_progress = [](const EventsSince&) {};
  bool is_private = false;  // On a private desktop in a window, with these programs.
  std::vector<std::vector<std::string>> launches;
};

// About the system, for a report that will be shared. So it tells nothing of the user.
struct SystemFact {
  Message subject;
  Message fact;
};

// The stop key is heard for as long as this lasts.
class StopListener {
 public:
  virtual ~StopListener() = default;
};

// One kind of desktop. It touches the desktop only when it is asked for something.
class DesktopDriver {
 public:
  using Report = std::function<void(const Diagnostic&)>;
  // Gets the whole title of the window that is being recorded.
  using OnRecording = std::function<void(const std::string&)>;

  enum class Ability : std::uint8_t { PrivateDesktop, Picking, Recording };
  struct Lack {
    Ability ability;
    Message cause;
    Message hint;
  };

  virtual ~DesktopDriver() = default;

  // What it cannot do. Asking for one of these throws DesktopUnavailable with that cause.
  [[nodiscard]] virtual std::vector<Lack> lacks() const = 0;

  // Ready for a run, unless a stop came first.
  std::unique_ptr<RunDesktop> open(system::ThisProcess& process, const DesktopChoice& choice, TextSink& prompts,
                                   const Report& report);
  // Waits for a click, which no program sees. Nothing if a stop comes first.
  std::optional<Picked> pick(system::ThisProcess& process, Key stop_key, const Report& report,
                             const std::function<void()>& on_ready);
  // Until the stop key, a stop, or the end of the window.
  std::vector<UserEvent> record(system::ThisProcess& process, const RecordingChoice& choice, const Report& report,
                                const OnRecording& on_ready);

  // For work that needs no desktop. Null if there is none.
  [[nodiscard]] virtual std::unique_ptr<StopListener> listen_for(Key stop_key, Stop& stop,
                                                                 std::optional<PauseKey> pause_key) = 0;
  // Throws DesktopUnavailable if there is none.
  virtual std::unique_ptr<DesktopView> open_view() = 0;
  // For `doctor`. It sends no input and changes nothing.
  virtual std::vector<system::Finding> examine(Key stop_key) = 0;
  // Nothing if there is nothing to do. Throws DesktopUnavailable if no setting up would help.
  virtual std::optional<Setup> plan_setup(Setup::Way /*way*/) { return std::nullopt; }
  // These two are for the self-test, and throw DesktopUnavailable if there is no desktop.
  virtual std::vector<SystemFact> describe_system() = 0;
  virtual std::unique_ptr<TestWindow> open_test_window(const std::string& title, Stop& stop) = 0;

 private:
  void require(Ability ability) const;

  virtual std::unique_ptr<RunDesktop> open_for_run(system::ThisProcess& process, const DesktopChoice& choice,
                                                   TextSink& prompts, const Report& report) = 0;
  virtual std::optional<Picked> await_click(system::ThisProcess& process, Key stop_key, const Report& report,
                                            const std::function<void()>& on_ready) = 0;
  virtual std::vector<UserEvent> hear_user(system::ThisProcess& process, const RecordingChoice& choice,
                                           const Report& report, const OnRecording& on_ready) = 0;
};

// The one for the desktop that the user is on. Each system's build chooses among those that it has.
std::unique_ptr<DesktopDriver> choose_desktop();

// A driver's helper processes are this program, started again. So `main` calls this first, and in such a process it
// does not return.
void be_helper_if_asked(int count, char** arguments);

}  // namespace sindarin
