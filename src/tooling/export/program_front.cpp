#include "tooling/export/program_front.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "bundle/cargo.hpp"
#include "bundle/zip.hpp"
#include "tooling/export/messages.hpp"

namespace sindarin {
namespace {

constexpr std::string_view list_of_installation = "sindarin-files.txt";
constexpr std::string_view launcher_name = "sdr-launcher.exe";

std::string read_installed(const std::filesystem::path& file, ProgramFront& front) {
  if (std::error_code ignored; !std::filesystem::exists(file, ignored))
    throw Failure(msg::export_needs_studio(in_quotes(file.string())), msg::install_studio_or_bundle());
  front.inputs.push_back(file);
  return read_bytes(open_to_read(file).get(), file.string(), std::numeric_limits<std::size_t>::max());
}

// Takes a line of the installation's list, which begins with P for a part of the programs and with T for a text.
bool is_for_the_panel(std::string_view line, bool needs_tesseract) {
  if (line.starts_with("T ")) return line.starts_with("T licences\\") || line == "T LICENSE.txt";
  if (!line.starts_with("P ")) return false;
  const std::string_view name = line.substr(2);
  if (name.starts_with("tesseract\\")) return needs_tesseract;
  return name != "sindarin.exe" && name != launcher_name && !name.starts_with("espacios.");
}

}  // namespace

ProgramFront copy_of_studio(const std::filesystem::path& studio) {
  ProgramFront front;
  front.bytes = read_installed(studio, front);
  if (const std::optional<bundle::Extent> carried = bundle::find_cargo(studio, bundle::Cargo::Bundle))
    front.bytes.resize(carried->offset);
  return front;
}

ProgramFront launcher_with_runtime(const std::filesystem::path& installation, bool needs_tesseract) {
  ProgramFront front;
  front.bytes = read_installed(installation / launcher_name, front);
  const std::string whole_list = read_installed(installation / list_of_installation, front);
  std::string list;
  std::vector<bundle::FileToZip> runtime;
  for (const auto piece : std::views::split(whole_list, '\n')) {
    const std::string_view line = trim(std::string_view(piece.begin(), piece.end()));
    if (!is_for_the_panel(line, needs_tesseract)) continue;
    std::string name(line.substr(2));
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path file = installation / std::filesystem::path(name).make_preferred();
    runtime.push_back({.name = name, .bytes = bundle::Bytes(read_installed(file, front))});
    list.append(line).append("\n");
  }
  runtime.push_back({.name = std::string(list_of_installation), .bytes = bundle::Bytes(list)});
  bundle::load_cargo(front.bytes, bundle::Cargo::Runtime, bundle::make_zip(runtime));
  return front;
}

}  // namespace sindarin
