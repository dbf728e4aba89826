#pragma once

#include <map>
#include <optional>

#include "language/library.hpp"
#include "runtime/storage/room_store.hpp"
#include "runtime/storage/state_file.hpp"

namespace sindarin {

// A run's stored variables: each script's `persistent` ones and each room's `permanent` ones, in a file beside it.
class Memory {
 public:
  // Without `stores`, as in a dry run, they start from their first values and no file is touched.
  Memory(Library& library, bool stores) : library_(library), stores_(stores) {}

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
  struct Entry {
    Variable variable;
    bool is_due = true;
    // What it was when it was last looked at. The object is only compared, and may be gone.
    decltype(Variable::numbers) numbers{};
    const Object* object = nullptr;
    std::string short_json;  // Spares the disk when a value is replaced by an equal one.

    void look_for_change();
  };
  struct Store {
    std::optional<StateFile> file;
    std::optional<StateWriter> writer;
    std::map<std::string, Entry> entries;
  };

  static void load(const Script& script, Store& store);
  Store& open(const Script& script);
  void find_changes();
  static void save(Store& store);

  Library& library_;
  bool stores_;
  std::map<const Source*, std::unique_ptr<Store>> stores_by_script_;
  std::map<std::filesystem::path, RoomStore> room_stores_;
};

// "Number heals = 3" or "user score[ana] = 5"; empty for one that a room has removed. Throws a Failure if the value is
// damaged.
std::string describe(const StoredVariable& stored, const StateFile& file);

}  // namespace sindarin
