#pragma once

#include <functional>

#include "desktop/desktop.hpp"
#include "language/library.hpp"
#include "runtime/attachment/window_values.hpp"
#include "runtime/data/data_files.hpp"
#include "runtime/face/presenter.hpp"
#include "runtime/face/sounds.hpp"
#include "runtime/input/hands.hpp"
#include "runtime/input/paster.hpp"
#include "runtime/reading/readings.hpp"
#include "runtime/rooms/room_host.hpp"
#include "runtime/services/settings.hpp"
#include "runtime/sight/eyes.hpp"
#include "runtime/sight/fonts.hpp"
#include "runtime/sight/misses.hpp"
#include "runtime/sight/pictures.hpp"
#include "runtime/storage/setting_store.hpp"
#include "runtime/storage/storage.hpp"
#include "runtime/timeline/vigil.hpp"

namespace sindarin {

// The script's own tasks, each by the number of its routine.
class NamedTasks {
 public:
  virtual ~NamedTasks() = default;
  virtual void start(std::size_t task) = 0;
  virtual void cancel(std::size_t task) = 0;
  [[nodiscard]] virtual bool is_running(std::size_t task) const = 0;
};

// All that one run has, for its commands, built-ins, triggers and scheduler alike. Its time starts when this is made.
struct Services {
  Services(Library& scripts, const Desktop& target, const RunSettings& wishes, std::function<void(Message)> on_warning);
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;

  Library& library;
  const Desktop desktop;
  const RunSettings& settings;
  std::function<void(Message)> warn;  // At the statement that is running.
  Storage unstored{library, false};
  Storage& storage = settings.storage != nullptr ? *settings.storage : unstored;
  SettingValues first_values{library, SettingValues::From::Scripts};
  SettingValues& setting_values = settings.setting_values != nullptr ? *settings.setting_values : first_values;
  World world;
  Timeline timeline{desktop.clock, desktop.stop, settings.max_time};
  Vigil vigil{settings.allows_sleep ? nullptr : desktop.wakefulness, timeline};
  Trace trace;
  WindowValues windows{desktop.windows};
  Attachment attachment{desktop, timeline, settings.pause, [this](Message message) { note(std::move(message)); }};
  Hands hands{desktop, timeline, trace, attachment};
  Paster paster{desktop.clipboard, timeline, trace, attachment, hands};
  Eyes eyes{desktop, timeline, attachment, settings.sights};
  Presenter presenter{settings.face, timeline, trace, attachment, hands};
  Sounds sounds{library.files(), desktop.stage == nullptr};
  Misses misses;
  Pictures pictures{library.files()};
  Readings readings{desktop};
  Fonts fonts;
  DataFiles data_files{library.files()};
  RoomHost rooms;
  NamedTasks* named_tasks = nullptr;  // The scheduler's, once there is one.

  void note(Message message) const { settings.report({.severity = Severity::Note, .message = std::move(message)}); }
};

}  // namespace sindarin
