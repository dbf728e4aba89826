#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/files/file_source.hpp"
#include "language/vm/bytecode.hpp"
#include "runtime/storage/state_writer.hpp"

namespace sindarin {

// One script's persistent variables, and which of them have changed since they were saved.
class ScriptStore {
 public:
  explicit ScriptStore(std::span<const PersistentName> names);

  // Takes the file beside the script, and the values in it. Until then nothing is saved. Throws a Failure.
  void load_beside(const FileSource& files, const std::filesystem::path& script);
  Variable& variable(const std::string& name) { return entries_.at(name).variable; }

  void look_for_changes();
  void mark_as_seen();
  // These throw a Failure. See StateWriter.
  void save();
  void finish(const std::function<void(Message)>& note);

 private:
  struct Entry {
    Variable variable;
    bool is_due = true;
    // What it was when it was last looked at. The object is only compared, and may be gone.
    std::vector<std::int64_t> numbers;
    const Object* object = nullptr;
    std::string short_json;  // Spares the disk when a value is replaced by an equal one.
  };

  std::optional<StateFile> file_;
  std::optional<StateWriter> writer_;
  std::map<std::string, Entry> entries_;
};

// Throws a Failure if the row is damaged.
Variable to_variable(const StoredVariable& row, const StateFile& file);

}  // namespace sindarin
