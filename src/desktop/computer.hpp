// What the programs need of the system. Each system has one implementation, and the build chooses it.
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
#include "system/output.hpp"

namespace sindarin::os {

enum class Stream : std::uint8_t { Output, Errors };

enum class PrivateMode : std::uint8_t { Hidden, Window, WindowIfPossible };

struct DesktopChoice {
  Key stop_key = Key::Pause;
  std::optional<PrivateMode> private_desktop;
  std::vector<std::vector<std::string>> launches;
};

class RealDesktop {
 public:
  virtual ~RealDesktop() = default;
  virtual Desktop get() = 0;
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
};

// All that must give way to a stop. From now on Ctrl-C and its kin are a stop; if the process is still there some
// seconds after one, it is ended outright. One for each process.
class Computer {
 public:
  using Report = std::function<void(const Diagnostic&)>;

  virtual ~Computer() = default;

  virtual Stop& stop() = 0;
  virtual std::unique_ptr<Output> open_output(Stream stream, Output::Mode mode) = 0;
  // Creates or empties the file.
  virtual std::unique_ptr<Output> create_output(const std::string& path, Output::Mode mode) = 0;

  // Ready for a run, unless a stop came first. No thread may have been started yet.
  virtual std::unique_ptr<RealDesktop> open_desktop(const DesktopChoice& choice, TextSink& prompts,
                                                    const Report& report) = 0;
  // The stop key, for work that needs no desktop.
  virtual void listen_for(Key stop_key) = 0;
  // Waits for a click, which no program sees. Nothing if a stop comes first.
  virtual std::optional<Picked> pick(Key stop_key, const Report& report, const std::function<void()>& on_ready) = 0;
  // Until the stop key, a stop, or the end of the window. `on_ready` gets the window's whole title.
  virtual std::vector<UserEvent> record(const RecordingChoice& choice, const Report& report,
                                        const std::function<void(const std::string&)>& on_ready) = 0;
};

std::unique_ptr<Computer> open_computer();

}  // namespace sindarin::os
