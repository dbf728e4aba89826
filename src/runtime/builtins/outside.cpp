#include <algorithm>

#include "base/limits.hpp"
#include "language/builtins/messages.hpp"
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

native::NewText read_file(Host& host, native::Name written) {
  return {host.services.data_files.read_text(host.path_of(written))};
}

void read_rows(Host& host, const native::AnyList& records, native::Name written) {
  ListObject& list = records.shared.list();
  list.swap_items(host.services.data_files.read_rows(host.path_of(written), list.item).list());
}

void require_list_of_records(std::span<const KnownArgument> arguments) {
  if (!is_record(item_of(arguments[0].type)))
    throw Failure(msg::needs_records(describe(arguments[0].type)), msg::use_read_column());
}

void append_row(Host& host, native::Name path, const native::TextList& row) {
  const std::span texts(row.shared.list().objects(), row.shared.list().size);
  if (texts.size() > limits::cells_in_row) throw Failure(msg::too_many_cells_in_row());
  std::vector<std::string> cells;
  cells.reserve(texts.size());
  Stint stint;
  for (const Shared& text : texts) {
    stint.add(text.text().size());
    require_text_size(stint.total());
    cells.push_back(copy_long(text.text()));
  }
  host.write(path, [&](const std::filesystem::path& place) {
    return host.services.desktop.outside.append_row(place, std::move(cells));
  });
}

void write_file(Host& host, native::Name path, std::string_view text) {
  host.write(path,
             [&](const std::filesystem::path& place) { return host.services.desktop.outside.write_file(place, text); });
}

void append_line(Host& host, native::Name path, std::string_view line) {
  host.write(
      path, [&](const std::filesystem::path& place) { return host.services.desktop.outside.append_line(place, line); });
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
  declare.add<read_file>(
      {"read_file", "path", msg::help_read_file, R"(if file_exists("note.txt") print read_file("note.txt"))"},
      PathUse::Reads);
  declare.add<read_lines>({"read_lines", "path", msg::help_read_lines,
                           R"(if file_exists("pets.txt") for pet in read_lines("pets.txt") say pet)"},
                          PathUse::Reads);
  declare.add<read_column>({"read_column", "path, heading", msg::help_read_column,
                            R"(if file_exists("pets.csv") for pet in read_column("pets.csv", "Name") say pet)"},
                           PathUse::Reads);
  declare.add<read_rows>(
      {"read_rows", "list, path", msg::help_read_rows,
       R"(record Pet { String name  Number level }  Pet[] pets  if file_exists("pets.csv") read_rows(pets, "pets.csv"))"},
      Effect::ChangesState, PathUse::Reads, ArgumentCheck{0, require_list_of_records});
  declare.add<write_file>({"write_file", "path, text", msg::help_write_file, R"(write_file("last.txt", "done"))"},
                          Effect::WritesFile, PathUse::Writes);
  declare.add<append_line>({"append_line", "path, text", msg::help_append_line, R"(append_line("log.txt", "healed"))"},
                           Effect::WritesFile, PathUse::Writes);
  declare.add<append_row>(
      {"append_row", "path, cells", msg::help_append_row, R"(append_row("log.csv", {to_text(now()), "healed"}))"},
      Effect::WritesFile, PathUse::Writes);
  declare.add<file_exists>({"file_exists", "path", msg::help_file_exists, R"(if file_exists("stop.txt") exit)"},
                           PathUse::Reads);
  declare.add<run_program>({"run", "program, arguments", msg::help_run, R"(print trim(run("date", "+%A")))"},
                           Effect::StartsProgram, PathUse::Runs);
  declare.add<launch>({"launch", "program, arguments", msg::help_launch, R"(launch("xterm"))"}, Effect::StartsProgram,
                      PathUse::Runs);
}

}  // namespace sindarin
