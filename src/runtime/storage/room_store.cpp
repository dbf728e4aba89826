#include "runtime/storage/room_store.hpp"

#include "base/text/whole_number.hpp"

namespace sindarin {
namespace {

std::filesystem::path prepared_state_of(const FileSource& files, const std::filesystem::path& room) {
  files.prepare_state_of(room);
  return files.state_path_of(room);
}

}  // namespace

std::optional<wired::KeptValue> to_kept_value(const StoredVariable& row, const StateFile& file) {
  const std::optional<std::size_t> scope = wired::find_choice(wired::choices_of(wired::Parameter::Scope), row.type);
  if (!scope) return std::nullopt;
  const std::size_t bracket = row.name.find('[');
  wired::KeptValue kept{.variable = row.name.substr(0, bracket), .scope = static_cast<wired::Scope>(*scope)};
  if (wired::has_holders(kept.scope) != (bracket != std::string::npos && row.name.ends_with(']'))) throw file.damaged();
  if (bracket != std::string::npos) kept.holder = row.name.substr(bracket + 1, row.name.size() - bracket - 2);
  if (row.value == "null") return kept;
  kept.value = parse_whole<wired::Int>(row.value);
  if (!kept.value) throw file.damaged();
  return kept;
}

RoomStore::RoomStore(const FileSource& files, const std::filesystem::path& room)
    : file_(prepared_state_of(files, room), StateFile::Access::Own) {
  for (const StoredVariable& row : file_.read()) rows_.emplace_hint(rows_.end(), row.name, row);
}

std::vector<wired::KeptValue> RoomStore::load() const {
  Stint stint;
  std::vector<wired::KeptValue> all;
  for (const auto& [name, row] : rows_) {
    stint.add(sizeof row);
    std::optional<wired::KeptValue> kept = to_kept_value(row, file_);
    if (!kept) throw file_.damaged();
    all.push_back(*std::move(kept));
  }
  return all;
}

void RoomStore::save(const std::vector<wired::KeptValue>& changes) {
  std::vector<StoredVariable> rows;
  rows.reserve(changes.size());
  Stint stint;
  for (const auto& [variable, scope, holder, value] : changes) {
    rows.push_back(
        {.name = wired::has_holders(scope) ? std::string(variable).append("[").append(holder).append("]") : variable,
         .type = std::string(wired::choice_for(wired::Parameter::Scope, scope).name),
         .value = value ? std::to_string(*value) : "null"});
    rows_.insert_or_assign(rows.back().name, rows.back());
    stint.add(4 * sizeof(StoredVariable));
  }
  writer_.add(std::move(rows));
}

}  // namespace sindarin
