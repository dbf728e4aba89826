#include "runtime/storage/memory.hpp"

#include "base/diagnostics/json.hpp"
#include "base/errand.hpp"
#include "base/text/text.hpp"
#include "runtime/storage/messages.hpp"
#include "runtime/storage/stored_value.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_short_json = 4096;

Variable restore(const StoredVariable& stored, const StateFile& file) {
  if (std::optional<Variable> variable = from_stored_form(stored.type, stored.value)) return *std::move(variable);
  throw file.damaged();
}

}  // namespace

std::string describe(const StoredVariable& stored, const StateFile& file) {
  if (const std::optional<wired::KeptValue> kept = to_kept_value(stored, file))
    return kept->value ? printable(stored.type + " " + stored.name + " = " + stored.value) : "";
  Variable variable = restore(stored, file);
  std::string value;
  if (variable.type == Type::String) {
    for (const char byte : variable.object.text()) value.append(byte == '"' ? 2 : 1, byte);
    value = '"' + value + '"';
  } else {
    variable.place().print(value, variable.type);
  }
  return printable(stored.type + " " + stored.name + " = " + value);
}

void Memory::load(const Script& script, Store& store) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(script.path, ignored))
    throw Failure(msg::persistent_needs_file(), msg::save_script_to_file());
  const std::filesystem::path path = StateFile::beside(script.path);
  for (const StoredVariable& stored : store.file.emplace(path, StateFile::Access::Own).read()) {
    const auto entry = store.entries.find(stored.name);
    if (entry == store.entries.end()) continue;
    const Variable restored = restore(stored, *store.file);
    if (restored.type != entry->second.variable.type) {
      throw Failure(msg::stored_type_differs(in_quotes(stored.name), describe(entry->second.variable.type),
                                             in_quotes(path.string()), describe(restored.type)),
                    msg::rename_or_reset());
    }
    entry->second = {.variable = restored,
                     .is_due = false,
                     .numbers = restored.numbers,
                     .object = restored.object.object(),
                     .short_json = stored.value.size() <= longest_short_json ? stored.value : ""};
    if (Object* const object = restored.object.object()) object->is_changed = false;
  }
  store.writer.emplace(*store.file);
}

Memory::Store& Memory::open(const Script& script) {
  if (const auto known = stores_by_script_.find(&script.source); known != stores_by_script_.end())
    return *known->second;
  const Oversight whole(Heed::ByLettingGo);
  std::unique_ptr<Store> opened = on_joined_errand([&] {
    auto store = std::make_unique<Store>();
    for (const PersistentName& name : script.analysis.persistents)
      store->entries.emplace(name.name, Entry{.variable = Variable(name.type)});
    if (stores_) load(script, *store);
    return store;
  });
  return *stores_by_script_.emplace(&script.source, std::move(opened)).first->second;
}

void Memory::open_all() {
  for (const auto& [source, script] : library_.scripts()) {
    if (!script->analysis.persistents.empty()) open(*script);
  }
  for (const std::filesystem::path& path : library_.files_opened()) {
    const wired::Room room(path.string(), library_.text_of(path));
    if (RoomStore* store = store_of(room)) {
      [[maybe_unused]] const wired::RoomState fits(room, store->load());
    }
  }
}

RoomStore* Memory::store_of(const wired::Room& room) {
  if (!stores_ || std::ranges::none_of(room.variables, &wired::Variable::is_permanent)) return nullptr;
  std::error_code ignored;
  const std::filesystem::path path = room.source.name();
  const std::filesystem::path real = std::filesystem::weakly_canonical(path, ignored);
  const Oversight whole(Heed::ByLettingGo);
  return on_joined_errand([&] { return &room_stores_.try_emplace(real.empty() ? path : real, path).first->second; });
}

Variable& Memory::find(const Source& script, const PersistentName& name) {
  return open(*library_.scripts().at(&script)).entries.at(name.name).variable;
}

void Memory::Entry::look_for_change() {
  const Object* const present = variable.object.object();
  is_due = is_due || numbers != variable.numbers || object != present || (present != nullptr && present->is_changed);
  numbers = variable.numbers;
  object = present;
}

// In two passes, since two variables may share one list.
void Memory::find_changes() {
  for (const auto& [script, store] : stores_by_script_) {
    for (auto& [name, entry] : store->entries) entry.look_for_change();
  }
  for (const auto& [script, store] : stores_by_script_) {
    for (const auto& [name, entry] : store->entries) {
      if (Object* const object = entry.variable.object.object()) object->is_changed = false;
    }
  }
}

void Memory::save(Store& store) {
  if (!store.writer) return;
  std::vector<StoredVariable> changed;
  for (auto& [name, entry] : store.entries) {
    if (!entry.variable.is_initialised || !std::exchange(entry.is_due, false)) continue;
    std::string json = stored_form(entry.variable.place(), entry.variable.type);
    if (json == entry.short_json) continue;
    entry.short_json = json.size() <= longest_short_json ? json : "";
    changed.push_back({.name = name, .type = type_name(entry.variable.type), .value = std::move(json)});
  }
  store.writer->add(std::move(changed));
}

void Memory::save() {
  find_changes();
  for (const auto& [script, store] : stores_by_script_) save(*store);
}

void Memory::finish(const std::function<void(Message)>& note) {
  // One file's failure must not cost the others their values.
  std::exception_ptr first_failure;
  const auto attempt = [&first_failure](const auto& step) {
    try {
      step();
    } catch (const Failure&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  };
  find_changes();
  for (const auto& entry : stores_by_script_) {
    Store& store = *entry.second;
    attempt([&] { save(store); });
    if (store.writer) attempt([&] { store.writer->finish(note); });
  }
  for (auto& entry : room_stores_) attempt([&] { entry.second.finish(note); });
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace sindarin
