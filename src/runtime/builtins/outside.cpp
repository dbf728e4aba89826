#include <algorithm>

#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {
namespace {

std::string read_clipboard(Host& host) {
  const std::unique_ptr<Job> job = host.services.desktop.clipboard.read_clipboard();
  std::optional<std::string> text;
  while (!(text = job->poll())) host.services.timeline.pause(std::chrono::milliseconds(1));
  host.note_read();
  return *std::move(text);
}

void set_clipboard(Host& host, std::string_view text) {
  host.services.paster.replace_clipboard(text);
  host.trace_text("set_clipboard", text);
}

native::TextList read_column(Host& host, native::Name written, native::Name heading) {
  return {host.services.data_files.read_column(host.path_of(written), std::string(heading))};
}

native::TextList read_lines(Host& host, native::Name written) {
  return {host.services.data_files.read_lines(host.path_of(written))};
}

void write_file(Host& host, native::Name path, std::string_view text) {
  host.write(&Outside::write_file, path, text);
}

void append_line(Host& host, native::Name path, std::string_view line) {
  host.write(&Outside::append_line, path, line);
}

bool file_exists(Host& host, native::Name path) {
  return host.services.data_files.exists(host.path_of(path));
}

Invocation invocation(const Host& host, native::Name program, const native::PrintedRest& arguments) {
  host.services.data_files.await_writes();  // The program may be about to read them.
  Invocation result{.words = {without_zero(program)}, .folder = host.folder_for_programs().string()};
  for (const std::string& argument : arguments.texts) result.words.push_back(without_zero(argument));
  return result;
}

native::Later<std::string> run_program(Host& host, native::Name program, const native::PrintedRest& arguments) {
  std::unique_ptr<Job> job = host.services.desktop.outside.run(invocation(host, program, arguments));
  host.trace_text("run", program);
  return host.await(std::move(job));
}

void launch(Host& host, native::Name program, const native::PrintedRest& arguments) {
  host.services.desktop.outside.launch(invocation(host, program, arguments));
  host.trace_text("launch", program);
}

}  // namespace

void declare_outside_builtins(const Declarations& declare) {
  declare.add<read_clipboard>({"clipboard", "", msg::help_clipboard, "type clipboard()"}, Effect::ReadsClipboard);
  declare.add<set_clipboard>({"set_clipboard", "text", msg::help_set_clipboard, R"(set_clipboard("vendor buy"))"});
  declare.add<read_lines>({"read_lines", "path", msg::help_read_lines,
                           R"(if file_exists("pets.txt") for pet in read_lines("pets.txt") say pet)"},
                          PathUse::Reads);
  declare.add<read_column>({"read_column", "path, heading", msg::help_read_column,
                            R"(if file_exists("pets.csv") for pet in read_column("pets.csv", "Name") say pet)"},
                           PathUse::Reads);
  declare.add<write_file>({"write_file", "path, text", msg::help_write_file, R"(write_file("last.txt", "done"))"},
                          Effect::WritesFile, PathUse::Writes);
  declare.add<append_line>({"append_line", "path, text", msg::help_append_line, R"(append_line("log.txt", "healed"))"},
                           Effect::WritesFile, PathUse::Writes);
  declare.add<file_exists>({"file_exists", "path", msg::help_file_exists, R"(if file_exists("stop.txt") exit)"},
                           PathUse::Reads);
  declare.add<run_program>({"run", "program, arguments", msg::help_run, R"(print trim(run("date", "+%A")))"},
                           Effect::StartsProgram, PathUse::Runs);
  declare.add<launch>({"launch", "program, arguments", msg::help_launch, R"(launch("xterm"))"}, Effect::StartsProgram,
                      PathUse::Runs);
}

}  // namespace sindarin
