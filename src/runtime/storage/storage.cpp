#include "runtime/storage/storage.hpp"

#include <algorithm>

#include "base/errand.hpp"

namespace sindarin {

ScriptStore& Storage::store_of(const Script& script) {
  if (const auto known = script_stores_.find(&script.source); known != script_stores_.end()) return *known->second;
  const Oversight whole(Heed::ByLettingGo);
  std::unique_ptr<ScriptStore> opened = on_joined_errand([&] {
    auto store = std::make_unique<ScriptStore>(script.analysis.persistents);
    if (stores_) store->load_beside(*library_.files(), script.path);
    return store;
  });
  return *script_stores_.emplace(&script.source, std::move(opened)).first->second;
}

void Storage::open_all() {
  for (const auto& [source, script] : library_.scripts()) {
    if (!script->analysis.persistents.empty()) store_of(*script);
  }
  for (const std::filesystem::path& path : library_.files_opened()) {
    const wired::Room room(path.string(), library_.text_of(path));
    if (RoomStore* store = store_of(room)) {
      [[maybe_unused]] const wired::RoomState fits(room, store->load());
    }
  }
}

RoomStore* Storage::store_of(const wired::Room& room) {
  if (!stores_ || std::ranges::none_of(room.variables, &wired::Variable::is_permanent)) return nullptr;
  const FileSource& files = *library_.files();
  const std::filesystem::path path = room.source.name();
  const Oversight whole(Heed::ByLettingGo);
  return on_joined_errand([&] { return &room_stores_.try_emplace(files.real_path(path), files, path).first->second; });
}

Variable& Storage::find(const Source& script, const PersistentName& name) {
  return store_of(*library_.scripts().at(&script)).variable(name.name);
}

// In two passes, since two variables may share one list.
void Storage::find_changes() {
  for (const auto& [script, store] : script_stores_) store->look_for_changes();
  for (const auto& [script, store] : script_stores_) store->mark_as_seen();
}

void Storage::save() {
  find_changes();
  for (const auto& [script, store] : script_stores_) store->save();
}

void Storage::finish(const std::function<void(Message)>& note) {
  // One file's failure must not cost the others their values.
  FirstFailure failure;
  find_changes();
  for (const auto& entry : script_stores_) {
    failure.attempt([&] { entry.second->save(); });
    failure.attempt([&] { entry.second->finish(note); });
  }
  for (auto& entry : room_stores_) failure.attempt([&] { entry.second.finish(note); });
  failure.rethrow();
}

}  // namespace sindarin
