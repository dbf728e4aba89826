#include "tooling/kept_variables.hpp"

#include "bundle/bundle_source.hpp"
#include "runtime/storage/state_file.hpp"
#include "wired/check/room.hpp"

namespace sindarin {
namespace {

bool is_there(const std::filesystem::path& state) {
  std::error_code is_missing;
  return std::filesystem::file_size(state, is_missing) > 0 && !is_missing;
}

}  // namespace

KeptVariables::KeptVariables(const std::filesystem::path& original, const std::filesystem::path& copy)
    : from_(bundle::disk_with_bundles()->state_path_of(original)),
      to_(bundle::disk_with_bundles()->state_path_of(copy)) {
  std::error_code ignored;
  // A room could not read a script's variables.
  has_any_ = !original.empty() && is_there(from_) && !std::filesystem::equivalent(from_, to_, ignored) &&
             wired::is_room_path(original.string()) == wired::is_room_path(copy.string());
}

bool KeptVariables::would_replace() const {
  return has_any_ && is_there(to_);
}

// Through SQLite and not as bytes, since a run may be storing them at this moment.
void KeptVariables::take_along() const {
  if (!has_any_) return;
  const std::vector<StoredVariable> variables = StateFile(from_, StateFile::Access::Look).read();
  const StateFile target(to_, StateFile::Access::Own);
  if (!target.try_to_write(variables, StateFile::Others::Removed)) throw target.locked();
}

}  // namespace sindarin
