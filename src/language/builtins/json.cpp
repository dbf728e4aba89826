#include "language/data/json.hpp"

#include "language/builtins/declarations.hpp"
#include "language/builtins/messages.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

std::string json_of(Workspace& workspace, native::AnyValue value) {
  std::string json = to_json(value.place, value.type, JsonUse::Script);
  workspace.effort += 8 * json.size();
  return json;
}

// Others may share the target, so it takes over the parts of what was read.
template <const Type& Kind>
void fill_from_json(Workspace& workspace, native::Any<Kind> target, std::string_view json) {
  Shared read = *target.place.objects;
  read_json(json, target.type, {.objects = &read});
  workspace.effort += 16 * json.size();
  const Shared& filled = *target.place.objects;
  if (is_list(target.type)) {
    filled.list().swap_items(read.list());
  } else if (is_map(target.type)) {
    filled.map().swap_entries(read.map());
  } else {
    copy_fields(read.record(), filled.record());
  }
}

void require_json_form(std::span<const KnownArgument> arguments) {
  if (arguments[0].type->is_fleeting) throw Failure(msg::no_json_form(describe(arguments[0].type)));
}

}  // namespace

void declare_json_builtins(const Declarations& declare) {
  constexpr ArgumentCheck has_form{0, require_json_form};
  declare.add<json_of>({"to_json", "value", msg::help_to_json, R"(to_json({"ore": 5}) = "{""ore"":5}")"}, has_form);
  declare.add<fill_from_json<Type::AnyRecord>>(
      {"from_json", "record, text", msg::help_from_json, R"(Number[] levels  from_json(levels, "[3, 5]"))"},
      Effect::ChangesState, has_form);
  declare.add_variant<fill_from_json<Type::AnyList>>("list, text");
  declare.add_variant<fill_from_json<Type::AnyMap>>("map, text");
}

}  // namespace sindarin
