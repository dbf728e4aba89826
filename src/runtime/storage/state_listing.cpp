#include "runtime/storage/state_listing.hpp"

#include "base/text/text.hpp"
#include "runtime/storage/room_store.hpp"
#include "runtime/storage/script_store.hpp"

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
  return printable(stored.type + " " + stored.name + " = " + value);
}

}  // namespace sindarin
