#include "runtime/storage/setting_store.hpp"

#include <algorithm>

#include "base/diagnostics/nearest_word.hpp"
#include "base/text/text.hpp"
#include "runtime/storage/messages.hpp"
#include "runtime/storage/script_store.hpp"
#include "runtime/storage/stored_value.hpp"

namespace sindarin {
namespace {

std::string row_name(const Setting& setting) {
  return std::string(setting_prefix) + setting.name;
}

bool holds_anything(const std::filesystem::path& state) {
  std::error_code error;
  return std::filesystem::file_size(state, error) > 0 && !error;
}

Value to_setting_value(const StoredVariable& row, const StateFile& file) {
  const Variable variable = to_variable(row, file);
  const std::vector<std::int64_t>& numbers = variable.numbers;
  if (variable.type == Type::Number) return numbers[0];
  if (variable.type == Type::String) return std::string(variable.object.text());
  if (variable.type == Type::Location) return Point{.x = numbers[0], .y = numbers[1]};
  if (variable.type == Type::Region) return Region{numbers[0], numbers[1], numbers[2], numbers[3]};
  if (variable.type == Type::Color) return Color::unpack(numbers[0]);
  if (variable.type == Type::Macrokey) return variable.object.chord();
  throw file.damaged();
}

}  // namespace

std::vector<std::optional<Value>> read_stored_settings(const Library& library, const Script& script) {
  const std::vector<Setting>& settings = script.analysis.settings;
  std::vector<std::optional<Value>> values(settings.size());
  if (settings.empty() || script.path.empty()) return values;
  const std::filesystem::path path = library.files()->state_path_of(script.path);
  if (!holds_anything(path)) return values;
  const StateFile file(path, StateFile::Access::Look);
  for (const StoredVariable& row : file.read(setting_prefix)) {
    const auto setting = std::ranges::find(settings, row.name, row_name);
    if (setting != settings.end())
      values[static_cast<std::size_t>(setting - settings.begin())] = to_setting_value(row, file);
  }
  return values;
}

void write_stored_setting(const Library& library, const Script& script, const Setting& setting,
                          const std::optional<Value>& value) {
  if (script.path.empty()) throw Failure(msg::settings_need_file(), msg::save_script_to_file());
  library.files()->prepare_state_of(script.path);
  const std::filesystem::path path = library.files()->state_path_of(script.path);
  const bool exists = holds_anything(path);
  if (!exists && !value) return;
  // A run writes only its own rows, so it need not be kept out.
  const StateFile file(path, exists ? StateFile::Access::Look : StateFile::Access::Own);
  if (!value) {
    file.remove(row_name(setting));
    return;
  }
  Variable variable(type_of(*value));
  variable.place().write(*value);
  const StoredVariable row{.name = row_name(setting),
                           .type = type_name(variable.type),
                           .value = stored_form(variable.place(), variable.type)};
  constexpr int most_tries = 20;
  for (int tries = 1; !file.try_to_write({&row, 1}); ++tries) {
    if (tries == most_tries) throw file.locked();
  }
}

const Setting& find_setting(const Script& script, std::string_view name) {
  const std::vector<Setting>& settings = script.analysis.settings;
  if (const auto exact = std::ranges::find(settings, composed(name), &Setting::name); exact != settings.end())
    return *exact;
  const auto is_alike = [folded = fold_case(name)](const Setting& each) { return fold_case(each.name) == folded; };
  if (std::ranges::count_if(settings, is_alike) == 1) return *std::ranges::find_if(settings, is_alike);
  NearestWord nearest(name);
  std::string names;
  for (const Setting& setting : settings) {
    nearest.consider(setting.name);
    add_to_list(names, setting.name);
  }
  throw Failure(msg::no_such_setting(in_quotes(name)),
                nearest.hint(names.empty() ? Message{} : msg::its_settings_are(clipped(names, 400))));
}

void SettingValues::override(const Script& script, std::string_view assignment) {
  const std::size_t sign = assignment.find('=');
  if (sign == std::string_view::npos) throw Failure(msg::set_needs_name_and_value(in_quotes(assignment)));
  const Setting& setting = find_setting(script, trim(assignment.substr(0, sign)));
  overrides_.insert_or_assign(&setting, setting.read(assignment.substr(sign + 1)));
}

void SettingValues::read_all() {
  for (const auto& [source, script] : library_.scripts()) of(*source);
}

std::span<const Value> SettingValues::of(const Source& source) {
  if (const auto known = values_.find(&source); known != values_.end()) return known->second;
  const Script& script = *library_.scripts().at(&source);
  const std::vector<Setting>& settings = script.analysis.settings;
  std::vector<std::optional<Value>> stored(settings.size());
  if (from_ != From::Scripts && !settings.empty() && !script.path.empty()) {
    stored = on_joined_errand([&] {
      if (from_ == From::StateFilesInPlace) library_.files()->prepare_state_of(script.path);
      return read_stored_settings(library_, script);
    });
  }

  std::vector<Value> values;
  for (const Setting& setting : settings) {
    const auto given = overrides_.find(&setting);
    values.push_back(given != overrides_.end() ? given->second : stored[values.size()].value_or(setting.first));
    try {
      setting.require_fit(values.back());
    } catch (const Failure& misfit) {
      throw Failure(msg::stored_setting_misfit(in_quotes(source.name()), misfit.message()), msg::choose_it_again());
    }
  }
  return values_[&source] = std::move(values);
}

}  // namespace sindarin
