#include "runtime/storage/script_store.hpp"

#include <utility>

#include "base/diagnostics/audience.hpp"
#include "base/text/text.hpp"
#include "language/data/json.hpp"
#include "runtime/storage/changes.hpp"
#include "runtime/storage/messages.hpp"
#include "runtime/storage/stored_value.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_short_json = 4096;

// As the type that the script declares now.
Variable restore(const StoredVariable& row, Type declared, const StateFile& file) {
  Variable stored = to_variable(row, file);
  if (stored.type == declared) return stored;
  const std::string name = in_quotes(row.name);
  const std::string path = in_quotes(file.path().string());
  if (const std::optional<std::string> loss = find_loss(stored.type, declared)) {
    if (!loss->empty())
      throw Failure(msg::stored_field_differs(name, path, in_quotes(*loss)),
                    by_audience(msg::keep_field_or_reset(), msg::keep_field_or_reset_in_terminal()));
    throw Failure(msg::stored_type_differs(name, describe(declared), path, describe(stored.type)),
                  by_audience(msg::rename_or_reset(), msg::rename_or_reset_in_terminal()));
  }
  stored.object = {};
  Variable variable(declared);
  variable.object = {};
  try {
    read_json(row.value, declared, variable.place());
  } catch (const Failure& failure) {
    throw Failure(msg::cannot_restore(name, path, failure.message()), failure.hint());
  }
  variable.is_initialised = true;
  return variable;
}

}  // namespace

Variable to_variable(const StoredVariable& row, const StateFile& file) {
  if (std::optional<Variable> variable = from_stored_form(row.type, row.value)) return *std::move(variable);
  throw file.damaged();
}

ScriptStore::ScriptStore(std::span<const PersistentName> names) {
  for (const PersistentName& name : names) entries_.emplace(name.name, Entry{.variable = Variable(name.type)});
}

void ScriptStore::load_beside(const FileSource& files, const std::filesystem::path& script) {
  if (files.kind_of(script) != FileSource::Kind::Other)
    throw Failure(msg::persistent_needs_file(), msg::save_script_to_file());
  files.prepare_state_of(script);
  const std::filesystem::path path = files.state_path_of(script);
  for (const StoredVariable& stored : file_.emplace(path, StateFile::Access::Own).read()) {
    const auto entry = entries_.find(stored.name);
    if (entry == entries_.end()) continue;
    const Variable restored = restore(stored, entry->second.variable.type, *file_);
    entry->second = {.variable = restored,
                     .is_due = false,
                     .numbers = restored.numbers,
                     .object = restored.object.object(),
                     .short_json = stored.value.size() <= longest_short_json ? stored.value : ""};
    mark_as_unchanged(restored.object, restored.type);
  }
  writer_.emplace(*file_);
}

void ScriptStore::look_for_changes() {
  for (auto& [name, entry] : entries_) {
    const Object* const present = entry.variable.object.object();
    entry.is_due = entry.is_due || entry.numbers != entry.variable.numbers || entry.object != present ||
                   has_changed(entry.variable.object, entry.variable.type);
    entry.numbers = entry.variable.numbers;
    entry.object = present;
  }
}

void ScriptStore::mark_as_seen() {
  for (const auto& [name, entry] : entries_) mark_as_unchanged(entry.variable.object, entry.variable.type);
}

void ScriptStore::save() {
  if (!writer_) return;
  std::vector<StoredVariable> changed;
  FirstFailure failure;  // One that is too large must not cost the others their values.
  for (auto& [name, entry] : entries_) {
    if (!entry.variable.is_initialised || !std::exchange(entry.is_due, false)) continue;
    std::string json;
    failure.attempt([&, &variable = entry.variable] { json = stored_form(variable.place(), variable.type); });
    if (json.empty() || json == entry.short_json) continue;
    entry.short_json = json.size() <= longest_short_json ? json : "";
    changed.push_back({.name = name, .type = stored_type(entry.variable.type), .value = std::move(json)});
  }
  writer_->add(std::move(changed));
  failure.rethrow();
}

void ScriptStore::finish(const std::function<void(Message)>& note) {
  if (writer_) writer_->finish(note);
}

}  // namespace sindarin
