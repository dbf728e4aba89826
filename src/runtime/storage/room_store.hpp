#pragma once

#include <map>

#include "base/files/file_source.hpp"
#include "runtime/storage/state_writer.hpp"
#include "wired/state/room_state.hpp"

namespace sindarin {

// A room's permanent variables, in the file beside it. A row's name is "total" or "score[ana]", its type is the scope,
// and its value is a number, or null for one that was removed.
class RoomStore {
 public:
  // Throws a Failure, as StateFile does.
  RoomStore(const FileSource& files, const std::filesystem::path& room);

  // These throw a Failure. See StateWriter.
  [[nodiscard]] std::vector<wired::KeptValue> load() const;
  void save(const std::vector<wired::KeptValue>& changes);
  void finish(const std::function<void(Message)>& note) { writer_.finish(note); }

 private:
  StateFile file_;
  std::map<std::string, StoredVariable> rows_;  // As they will be, so that opening the room again waits for no commit.
  StateWriter writer_{file_};
};

// Nothing if the row is not a room's. Throws a Failure if it is damaged.
std::optional<wired::KeptValue> to_kept_value(const StoredVariable& row, const StateFile& file);

}  // namespace sindarin
