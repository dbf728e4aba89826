// What a macro's user has chosen for its settings. Each is a row of its .state file, under a name that no variable can
// have.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "language/library.hpp"
#include "runtime/storage/state_file.hpp"

namespace sindarin {

inline constexpr std::string_view setting_prefix = "setting ";

// For each of the script's settings, what is stored, whether it fits or not. Creates no file. Throws a Failure.
std::vector<std::optional<Value>> read_stored_settings(const Library& library, const Script& script);
// With no value, forgets it. A run may be using the file. Throws a Failure.
void write_stored_setting(const Library& library, const Script& script, const Setting& setting,
                          const std::optional<Value>& value);

// Case is ignored unless it tells two apart. Throws a Failure if there is none.
const Setting& find_setting(const Script& script, std::string_view name);

// The values that the settings have in one run.
class SettingValues {
 public:
  enum class From : std::uint8_t {
    Scripts,
    StateFiles,         // Nothing is written,
    StateFilesInPlace,  // or one that a bundle carries is first put beside it.
  };

  SettingValues(const Library& library, From from) : library_(library), from_(from) {}

  // "name=value", for this run only. Throws a Failure.
  void override(const Script& script, std::string_view assignment);
  // Of the scripts that are loaded so far, so that a value which does not fit is refused before the run.
  void read_all();
  // Throws a Failure.
  std::span<const Value> of(const Source& source);

 private:
  const Library& library_;
  From from_;
  std::map<const Setting*, Value> overrides_;
  std::map<const Source*, std::vector<Value>> values_;
};

}  // namespace sindarin
