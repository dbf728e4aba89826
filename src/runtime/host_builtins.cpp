// The built-in functions that reach outside the script.
#include <algorithm>

#include "base/catalogue/builtins.hpp"
#include "base/catalogue/files.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "runtime/host.hpp"

namespace sindarin {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using View = std::string_view;

std::int64_t millis(Host& host) {
  const Duration elapsed = host.timeline.elapsed();
  host.note_read();
  return elapsed / 1ms;
}

Point pointer(Host& host) {
  host.note_read();
  return host.desktop.user.pointer();
}

bool pressed(Host& host, const Chord& keys) {
  const bool all_held = !keys.keys().empty() &&
                        std::ranges::all_of(keys.keys(), [&](Key key) { return host.desktop.user.is_pressing(key); });
  host.note_read();
  return all_held;
}

std::string read_clipboard(Host& host) {
  const std::unique_ptr<Job> job = host.desktop.clipboard.read_clipboard();
  std::optional<std::string> text;
  while (!(text = job->poll())) host.timeline.pause(1ms);
  host.note_read();
  return *text;
}

void set_clipboard(Host& host, View text) {
  host.desktop.clipboard.write_clipboard(text);
  host.trace.text_event(host.timeline.elapsed(), "set_clipboard", text);
}

native::LaterText ask(Host& host, View prompt) {
  host.trace.text_event(host.timeline.elapsed(), "ask", prompt);
  host.job = host.desktop.system.ask(prompt);
  return {};
}

std::string without_zero(View text) {
  if (text.find('\0') != View::npos) throw Failure(msg::text_has_zero());
  return std::string(text);
}

const std::string& script_folder(const Host& host) {
  return host.place.source->file_of(host.place.span).folder;
}

fs::path from_script(const Host& host, View written) {
  std::string path = without_zero(written);
  std::ranges::replace(path, '\\', '/');
  return path.empty() ? fs::path() : fs::path(script_folder(host)) / path;
}

native::TextList to_list(const std::vector<std::string>& lines) {
  const Shared list = Shared::make_list(Type::StringList);
  for (const auto& line : lines) list.list().push(Shared::make_text(line));
  return {list};
}

native::TextList read_lines(Host& host, View written) {
  const std::string path = from_script(host, written).string();
  const std::string bytes = read_bytes(open_to_read(path).get(), path, limits::string_bytes + 1);
  if (bytes.size() > limits::string_bytes) throw Failure(msg::file_too_large(in_quotes(path)));
  const std::string text = decode_text_file(bytes, path);
  const Shared lines = Shared::make_list(Type::StringList);
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    lines.list().push(Shared::make_text(View(text).substr(start, end - start)));
    if (lines.list().size % 65536 == 0) host.timeline.check();
  }
  return {lines};
}

void write_file(Host& host, View path, View text) {
  host.desktop.system.write_file(from_script(host, path), text);
  host.trace.text_event(host.timeline.elapsed(), "write", path);
}

void append_line(Host& host, View path, View line) {
  host.desktop.system.append_line(from_script(host, path), line);
  host.trace.text_event(host.timeline.elapsed(), "write", path);
}

bool file_exists(Host& host, View path) {
  std::error_code ignored;
  return fs::exists(from_script(host, path), ignored);
}

Invocation invocation(const Host& host, View program, const native::PrintedRest& arguments) {
  Invocation result{.words = {without_zero(program)}, .folder = script_folder(host)};
  for (const std::string& argument : arguments.texts) result.words.push_back(without_zero(argument));
  return result;
}

native::LaterText run_program(Host& host, View program, const native::PrintedRest& arguments) {
  host.job = host.desktop.system.run(invocation(host, program, arguments));
  host.trace.text_event(host.timeline.elapsed(), "run", program);
  return {};
}

void launch(Host& host, View program, const native::PrintedRest& arguments) {
  host.desktop.system.launch(invocation(host, program, arguments));
  host.trace.text_event(host.timeline.elapsed(), "launch", program);
}

Stage& stage_for(const Host& host, View name) {
  if (host.desktop.stage == nullptr) throw Failure(msg::only_in_tests(in_quotes(name)));
  return *host.desktop.stage;
}

void paint(Host& host, const Region& region, Color color) {
  stage_for(host, "paint").paint(region, color);
}

void user_key_for(Host& host, const Chord& keys, std::int64_t milliseconds) {
  stage_for(host, "user_key").play_user(keys, scale(milliseconds, 1ms));
}

void user_key(Host& host, const Chord& keys) {
  user_key_for(host, keys, 50);
}

native::TextList sent(Host& host) {
  stage_for(host, "sent");
  if (!host.trace.remembers()) throw Failure(msg::sent_not_kept());
  return to_list(host.trace.events());
}

std::vector<Builtin> declare_all() {
  std::vector<Builtin> all = pure_builtins();
  Declarations(all, Group::Time).add<millis>({"millis", "", msg::help_millis, "millis() >= 0"});

  const Declarations state(all, Group::InputState);
  state.add<pointer>({"pointer", "", msg::help_pointer, "click left pointer()"});
  state.add<pressed>({"pressed", "keys", msg::help_pressed, "if pressed('shift') beep"});

  const Declarations outside(all, Group::Outside);
  outside.add<read_clipboard>({"clipboard", "", msg::help_clipboard, "type clipboard()", Effect::ReadsClipboard});
  outside.add<set_clipboard>({"set_clipboard", "text", msg::help_set_clipboard, R"(set_clipboard("vendor buy"))"});
  outside.add<ask>({"ask", "prompt", msg::help_ask, R"(say ask("Which pet?") + " come")"});
  outside.add<read_lines>({"read_lines", "path", msg::help_read_lines,
                           R"(if file_exists("pets.txt") for pet in read_lines("pets.txt") say pet)"});
  outside.add<write_file>(
      {"write_file", "path, text", msg::help_write_file, R"(write_file("last.txt", "done"))", Effect::WritesFile});
  outside.add<append_line>(
      {"append_line", "path, text", msg::help_append_line, R"(append_line("log.txt", "healed"))", Effect::WritesFile});
  outside.add<file_exists>({"file_exists", "path", msg::help_file_exists, R"(if file_exists("stop.txt") exit)"});
  outside.add<run_program>(
      {"run", "program, arguments...", msg::help_run, R"(print trim(run("date", "+%A")))", Effect::StartsProgram});
  outside.add<launch>(
      {"launch", "program, arguments...", msg::help_launch, R"(launch("xterm"))", Effect::StartsProgram});

  const Declarations tests(all, Group::Tests);
  tests.add<paint>({"paint", "region, colour", msg::help_paint, "paint([100, 30, 50, 20], [200, 30, 30])"});
  tests.add<user_key>({"user_key", "keys", msg::help_user_key, "user_key('F5')"});
  tests.add<user_key_for>({"user_key", "keys, milliseconds"});
  tests.add<sent>({"sent", "", msg::help_sent, R"(count(sent(), "press left") = 0)"});
  return all;
}

}  // namespace

std::span<const Builtin> all_builtins() {
  static const std::vector<Builtin> builtins = declare_all();
  return builtins;
}

}  // namespace sindarin
