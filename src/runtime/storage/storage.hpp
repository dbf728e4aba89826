#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>

#include "language/library.hpp"
#include "runtime/storage/room_store.hpp"
#include "runtime/storage/script_store.hpp"

namespace sindarin {

// A run's stored variables: each script's `persistent` ones and each room's `permanent` ones, in a file beside it.
class Storage {
 public:
  // Without `stores`, as in a dry run, they start from their first values and no file is touched.
  Storage(Library& library, bool stores) : library_(library), stores_(stores) {}

  // Opens the files of the scripts and rooms that are known so far. Throws a Failure.
  void open_all();
  Variable& find(const Source& script, const PersistentName& name);
  // Null if nothing is stored for it. Throws a Failure.
  RoomStore* store_of(const wired::Room& room);
  [[nodiscard]] bool stores() const { return stores_; }

  // Starts to commit what has changed.
  void save();
  // Commits, and waits. Both throw a Failure.
  void finish(const std::function<void(Message)>& note);

 private:
  ScriptStore& store_of(const Script& script);
  void find_changes();

  Library& library_;
  bool stores_;
  std::map<const Source*, std::unique_ptr<ScriptStore>> script_stores_;
  std::map<std::filesystem::path, RoomStore> room_stores_;
};

}  // namespace sindarin
