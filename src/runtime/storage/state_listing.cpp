#include "runtime/storage/state_listing.hpp"

#include "base/text/text.hpp"
#include "runtime/storage/room_store.hpp"
#include "runtime/storage/script_store.hpp"
#include "runtime/storage/setting_store.hpp"

namespace sindarin {

std::string describe(const StoredVariable& stored, const StateFile& file) {
  if (const std::optional<wired::KeptValue> kept = to_kept_value(stored, file))
    return kept->value ? printable(stored.type + " " + stored.name + " = " + stored.value) : "";
  Variable variable = to_variable(stored, file);
  std::string value;
  if (variable.type == Type::String) {
    for (const char byte : variable.object.text()) value.append(byte == '"' ? 2 : 1, byte);
    value = '"' + value + '"';
  } else {
    variable.place().print(value, variable.type);
  }
  const std::size_t prefix = stored.name.starts_with(setting_prefix) ? setting_prefix.size() : 0;
  return printable(stored.name.substr(0, prefix) + type_name(variable.type) + " " + stored.name.substr(prefix) + " = " +
                   value);
}

}  // namespace sindarin
