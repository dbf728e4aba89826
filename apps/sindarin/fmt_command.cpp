#include "base/files/files.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "sindarin/messages.hpp"
#include "system/files/writing.hpp"
#include "terminal/flags.hpp"
#include "terminal/messages.hpp"

#include "base/files/source_file.hpp"
#include "subcommands.hpp"
#include "tooling/formatting.hpp"

namespace sindarin::app {
namespace {

// Standard input, "-", is formatted to standard output.
Status format_in_place(const std::string& file, bool only_checks, const Console& console) {
  const bool is_stream = file == "-";
  if (!is_stream) system::finish_interrupted_write(file);
  const File opened = is_stream ? nullptr : open_to_read(file);
  const std::string bytes = read_source(is_stream ? stdin : opened.get(), file);
  const auto [before, text, errors] = format_file(bytes, file, is_stream ? "" : file);
  for (const Diagnostic& error : errors) console.report(error);
  if (!errors.empty()) return Status::Rejected;
  const bool differs = text != before;
  if (only_checks) {
    if (differs) console.note(msg::not_formatted(in_quotes(file)));
    return differs ? Status::Failed : Status::Success;
  }
  const std::string formatted = encode_text(text, style_of(bytes), true);
  if (is_stream) Console::write(formatted);
  if (!is_stream && differs) system::replace_file(file, formatted);
  return Status::Success;
}

}  // namespace

Status fmt_command(Arguments arguments, const Console& console) {
  bool only_checks = false;
  const Flag check_flag{"--check", {}, {}, [&only_checks](const std::string&) { only_checks = true; }};
  const std::vector<std::string> files = parse_flags(arguments, {&check_flag, 1}, FlagPlace::Anywhere);
  if (files.empty()) throw Failure(msg::no_script_given(), msg::see_usage("sindarin"));
  Status worst = Status::Success;
  for (const std::string& file : files) {
    try {
      worst = std::max(worst, format_in_place(file, only_checks, console));
    } catch (const Failure& failure) {
      console.report(to_diagnostic(failure));
      worst = Status::Rejected;
    }
  }
  return worst;
}

}  // namespace sindarin::app
