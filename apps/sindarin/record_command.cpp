#include <cstdio>

#include "base/text/text.hpp"
#include "desktop/driver.hpp"
#include "desktop_options.hpp"
#include "recorder/script_so_far.hpp"
#include "sindarin/messages.hpp"
#include "subcommands.hpp"
#include "system/files/writing.hpp"
#include "terminal/messages.hpp"

namespace sindarin::app {
namespace {

// Made before the recording starts, so that a bad name costs no work. It goes again if nothing is put in it.
class NewScript {
 public:
  explicit NewScript(std::string path) : path_(std::move(path)) {
    if (!system::create_private_file(path_)) throw taken();
  }
  ~NewScript() {
    if (size_on_disk() == 0) std::remove(path_.c_str());
  }
  NewScript(const NewScript&) = delete;
  NewScript& operator=(const NewScript&) = delete;

  // While the recording goes on. It warns when that stops working.
  void keep(std::string_view script, const Console& console) {
    try {
      write(script);
      has_warned_ = false;
    } catch (const Failure& failure) {
      if (!std::exchange(has_warned_, true))
        console.report({.severity = Severity::Warning, .message = failure.message(), .hint = msg::recording_goes_on()});
    }
  }

  // If the disk will not take it, it goes to standard output, so that it is not lost.
  void finish(std::string_view script) {
    try {
      write(script);
    } catch (const Failure&) {
      Console::write(script);
      throw;
    }
  }

 private:
  [[nodiscard]] Failure taken() const {
    return Failure(msg::recording_exists(in_quotes(path_)), msg::choose_another_file());
  }

  [[nodiscard]] std::uintmax_t size_on_disk() const {
    std::error_code is_missing;
    const std::uintmax_t size = std::filesystem::file_size(path_, is_missing);
    return is_missing ? 0 : size;
  }

  void write(std::string_view script) {
    // An empty file keeps nobody else from using the name.
    const std::uintmax_t size = size_on_disk();
    if (size == 0 ? !system::create_private_file(path_) : size != size_written_) throw taken();
    system::replace_file(path_, script);
    size_written_ = script.size();
  }

  std::string path_;
  std::size_t size_written_ = 0;
  bool has_warned_ = false;
};

}  // namespace

Status record_command(Arguments arguments, const Console& console) {
  std::optional<Key> given_key;
  std::optional<std::string> title;
  std::optional<std::string> path;
  RecordingChoice choice;
  const std::array flags = {
      stop_key_flag(given_key), attach_flag(title), launch_flag(choice.launches),
      Flag{"--private-desktop", {}, {}, [&choice](const std::string&) { choice.is_private = true; }},
      Flag{"-o", msg::value_file(), {}, [&path](const std::string& value) { path = value; }}};
  const std::vector<std::string> operands = parse_flags(arguments, flags, FlagPlace::Anywhere);
  if (!operands.empty()) throw Failure(msg::unexpected_argument(in_quotes(operands.front())), msg::name_file_with_o());
  if (!choice.is_private && !choice.launches.empty())
    throw Failure(msg::flag_needs_other("--launch", "--private-desktop"));
  choice.stop_key = chosen_stop_key(given_key);
  choice.title = title;

  const std::unique_ptr<system::ThisProcess> process = system::take_charge_of_process();
  const Stop& stop = process->stop();
  std::optional<NewScript> file;
  if (path) file.emplace(*path);
  const std::string key = in_quotes(key_name(choice.stop_key));
  std::optional<recorder::RecordingKeeper> keeper;
  if (file) {
    keeper.emplace(title, [&](const std::string& script) { file->keep(script, console); });
    choice.on_progress = [&keeper](const EventsSince& events_since) { keeper->update(events_since); };
  }
  std::vector<UserEvent> events = choose_desktop()->record(
      *process, choice, [&](const Diagnostic& warning) { console.report(warning); },
      [&](const std::string& whole_title) {
        console.note(title ? msg::recording_window(in_quotes(whole_title), key) : msg::recording_all(key));
      });
  keeper.reset();
  if (stop.requested() && !title) recorder::drop_final_interrupt(events);

  const std::string script = recorder::write_script(events, title);
  if (file) file->finish(script);
  if (script.empty()) {
    console.note(msg::nothing_recorded());
  } else if (file) {
    console.note(msg::recording_saved(in_quotes(*path)));
  } else {
    Console::write(script);
  }
  return stop.requested() ? Status::Stopped : Status::Success;
}

}  // namespace sindarin::app
