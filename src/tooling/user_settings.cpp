#include "tooling/user_settings.hpp"

#include "runtime/storage/setting_store.hpp"

namespace sindarin {

std::vector<UserSetting> settings_of(const Library& library, const Script& script) {
  if (!script.path.empty() && !script.analysis.settings.empty()) library.files()->prepare_state_of(script.path);
  const std::vector<std::optional<Value>> stored = read_stored_settings(library, script);
  std::vector<UserSetting> all;
  for (const Setting& setting : script.analysis.settings) {
    const std::optional<Value>& chosen = stored[all.size()];
    UserSetting& shown = all.emplace_back(UserSetting{.name = setting.name,
                                                      .label = setting.label,
                                                      .type = type_of(setting.first),
                                                      .is_check_box = setting.is_check_box,
                                                      .least = setting.least,
                                                      .most = setting.most,
                                                      .first = setting_text(setting.first)});
    if (!chosen) continue;
    shown.chosen = setting_text(*chosen);
    try {
      setting.require_fit(*chosen);
    } catch (const Failure& failure) {
      shown.misfit = failure.message();
    }
  }
  return all;
}

void store_setting(const Library& library, const Script& script, const std::string& name,
                   const std::optional<std::string>& value) {
  const Setting& setting = find_setting(script, name);
  write_stored_setting(library, script, setting, value ? std::optional(setting.read(*value)) : std::nullopt);
}

}  // namespace sindarin
