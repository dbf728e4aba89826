#include "tooling/export/export.hpp"

#include <algorithm>

#include "base/messages.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "bundle/cargo.hpp"
#include "system/files/program_file.hpp"
#include "system/files/writing.hpp"
#include "tooling/export/gathering.hpp"
#include "tooling/export/layout.hpp"
#include "tooling/export/messages.hpp"
#include "tooling/export/program_front.hpp"

namespace sindarin {
namespace {

Failure refused_export(const std::filesystem::path& output, const Message& reason, Message hint = {}) {
  return Failure(msg::export_refused(in_quotes(output.string()), reason), std::move(hint));
}

bool programs_are_for_windows() {
  return system::program_extension() == ".exe";
}

bool asks_for_program(const std::filesystem::path& output) {
  const Message kinds = programs_are_for_windows() ? msg::export_kinds_on_windows() : msg::export_kinds_on_linux();
  if (std::error_code ignored; !output.has_filename() || std::filesystem::is_directory(output, ignored))
    throw refused_export(output, msg::reason_folder(), kinds);
  const std::string extension = fold_case(output.extension().string());
  if (extension == bundle::extension) return false;
  if (extension == system::program_extension()) return true;
  throw refused_export(output, extension == ".exe" ? msg::export_exe_on_windows() : msg::export_kind_unknown(), kinds);
}

ProgramFront front_of_program(bool needs_tesseract) {
  if (programs_are_for_windows())
    return launcher_with_runtime(system::this_program_file().parent_path(), needs_tesseract);
  return copy_of_studio(bundle::carried_by_this_program().value_or(system::program_beside_this("sindarin-studio")));
}

void refuse_to_overwrite(const std::filesystem::path& output, const std::set<std::filesystem::path>& inputs) {
  for (const std::filesystem::path& input : inputs) {
    if (std::error_code ignored; std::filesystem::equivalent(input, output, ignored))
      throw refused_export(output, msg::export_would_overwrite(), msg::export_under_another_name());
  }
}

}  // namespace

Exported export_macro(Library& library, Script& script, const ExportOrder& order) {
  if (script.path.empty() || library.files()->kind_of(script.path) == FileSource::Kind::Stream)
    throw Failure(msg::export_needs_file());
  const bool is_program = asks_for_program(order.output);
  Haul haul = gather(library, script, order);
  const bundle::Contents contents = lay_out(haul);

  std::string bytes;
  try {
    bytes = bundle::pack_contents(contents);
  } catch (const Failure& reason) {
    throw refused_export(order.output, reason.message());
  }
  if (is_program) {
    ProgramFront front = front_of_program(haul.needs_tesseract);
    haul.inputs.insert(front.inputs.begin(), front.inputs.end());
    bundle::load_cargo(front.bytes, bundle::Cargo::Bundle, bytes);
    bytes = std::move(front.bytes);
  }
  haul.inputs.insert(system::this_program_file());
  refuse_to_overwrite(order.output, haul.inputs);

  system::replace_file(order.output, bytes);
  if (std::error_code ignored; is_program && std::filesystem::is_regular_file(order.output, ignored))
    system::make_runnable(order.output);
  Exported exported{.remarks = std::move(haul.remarks), .bytes = bytes.size()};
  for (const bundle::Entry& entry : contents.entries) exported.files.push_back(entry.name);
  return exported;
}

}  // namespace sindarin
