#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "bundle/bundle_file.hpp"
#include "sindarin/messages.hpp"
#include "system/files/disk_source.hpp"
#include "system/files/writing.hpp"
#include "terminal/flags.hpp"
#include "terminal/messages.hpp"

#include "base/files/source_file.hpp"
#include "subcommands.hpp"
#include "tooling/formatting.hpp"

namespace sindarin::app {
namespace {

// A bundle stands for all its scripts and rooms.
std::vector<std::string> files_to_format(const std::string& file) {
  if (!bundle::is_bundle(file)) return {file};
  const bundle::Contents contents = bundle::read_bundle(file);
  std::vector<std::string> files;
  for (const bundle::Entry& entry : contents.entries) {
    if (entry.name == contents.main || fold_case(entry.name).ends_with(".sdr") || wired::is_room_path(entry.name))
      files.push_back((file / std::filesystem::path(entry.name).make_preferred()).string());
  }
  return files;
}

std::string bytes_to_format(const std::string& file, bool is_packed) {
  if (file == "-") return read_source(stdin, file);
  return is_packed ? bundle::read_entry(file) : read_source(*system::disk_source()->open(file), file);
}

// Standard input, "-", is formatted to standard output.
Status format_in_place(const std::string& file, bool only_checks, const Console& console) {
  const bool is_stream = file == "-";
  const bool is_packed = !is_stream && bundle::bundle_of(file);
  const std::string bytes = bytes_to_format(file, is_packed);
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
  if (!is_stream && differs) (is_packed ? bundle::replace_entry : system::replace_file)(file, formatted);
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
      for (const std::string& each : files_to_format(file))
        worst = std::max(worst, format_in_place(each, only_checks, console));
    } catch (const Failure& failure) {
      console.report(to_diagnostic(failure));
      worst = Status::Rejected;
    }
  }
  return worst;
}

}  // namespace sindarin::app
