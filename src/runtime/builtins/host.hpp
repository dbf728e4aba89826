#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "language/builtins/declarations.hpp"
#include "language/library.hpp"
#include "language/vm/machine.hpp"
#include "runtime/builtins/awaited_job.hpp"
#include "runtime/services/services.hpp"

namespace sindarin {

// What a built-in can reach, for the length of one call.
class Host {
 public:
  Services& services;
  CodePlace place;
  bool reads_are_free;
  std::unique_ptr<AwaitedJob> job;

  // For the built-in to return. Other tasks run until the job is done.
  template <typename Result>
  native::Later<Result> await(std::unique_ptr<JobOf<Result>> slow) {
    job = std::make_unique<AwaitedJobOf<Result>>(std::move(slow));
    return {};
  }
  void note_read() const {
    if (!reads_are_free) services.desktop.clock.note_read();
  }
  void trace_text(std::string_view event, std::string_view text) const {
    services.trace.text_event(services.timeline.elapsed(), event, text);
  }
  [[nodiscard]] const std::string& script_folder() const { return place.source->file_of(place.span).folder; }
  void write(native::Name path, const std::function<std::future<void>(const std::filesystem::path&)>& start) const {
    services.data_files.write([&] { return start(place_to_write(path)); }, [&] { trace_text("write", path); });
  }
  // What a path written in the script means.
  [[nodiscard]] std::filesystem::path path_of(native::Name written) const;
  // The same for a file that belongs to the script, which is looked for as a called script is.
  [[nodiscard]] std::optional<std::filesystem::path> find_file(native::Name written) const;
  // Where on the disk a write goes, and where a program starts. For a script in a bundle, that is beside the bundle.
  [[nodiscard]] std::filesystem::path place_to_write(native::Name written) const;
  [[nodiscard]] std::filesystem::path folder_for_programs() const;
  // Each throws a Failure unless it means one open window.
  [[nodiscard]] WindowInfo window(native::Name title) const { return find_window(services.desktop.windows, title); }
  [[nodiscard]] WindowInfo window(const WindowValue& value) const { return services.windows.require_open(value); }
  [[nodiscard]] Region area_of(const WindowInfo& window) const;
};

// Throws a Failure if the text cannot be given to the system, since it holds a zero.
std::string without_zero(std::string_view text);
// 0 unless one is given. Throws a Failure if it is negative.
std::uint8_t channel_tolerance(std::optional<std::int64_t> given);
native::TextList to_list(const std::vector<std::string>& texts);

void declare_time_builtins(const Declarations& declare);
void declare_input_state_builtins(const Declarations& declare);
void declare_screen_builtins(const Declarations& declare);
void declare_search_builtins(const Declarations& declare);
void declare_measuring_builtins(const Declarations& declare);
void declare_reading_builtins(const Declarations& declare);
void declare_font_builtins(const Declarations& declare);
void declare_window_builtins(const Declarations& declare);
void declare_window_actions(const Declarations& declare);
void declare_outside_builtins(const Declarations& declare);
void declare_question_builtins(const Declarations& declare);
void declare_room_builtins(const Declarations& declare);
void declare_test_builtins(const Declarations& declare);

}  // namespace sindarin
