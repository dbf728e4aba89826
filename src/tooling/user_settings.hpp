// A macro's settings, as a form shows and changes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/library.hpp"

namespace sindarin {

// Values are written as `--set` takes them: 40, plain text, [10,20], [1,2,3,4], [200,30,30], or 'Ctrl' + 'F1'.
struct UserSetting {
  std::string name;
  std::string label;  // Its name, if the script gives none.
  Type type;
  bool is_check_box = false;  // Then it is 1 or 0.
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;
  std::string first;
  std::optional<std::string> chosen;  // Nothing while it follows the script.
  // Why what is stored no longer fits the script. A run is refused until it is changed.
  std::optional<Message> misfit;

  [[nodiscard]] const std::string& value() const { return chosen ? *chosen : first; }
};

// In the script's order, with those of the files that it includes. Creates no file. Throws a Failure if the .state
// file cannot be read.
std::vector<UserSetting> settings_of(const Library& library, const Script& script);

// With no value, it follows the script again. Throws a Failure if the value does not fit, the script has no file, or
// its .state file cannot be written. A macro that is running keeps the value that it started with.
void store_setting(const Library& library, const Script& script, const std::string& name,
                   const std::optional<std::string>& value);

}  // namespace sindarin
