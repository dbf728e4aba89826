#include "runtime/storage/state_file.hpp"

#include <sqlite3.h>

#include <array>

#include "base/files/files.hpp"
#include "base/messages.hpp"
#include "base/text/text.hpp"
#include "runtime/storage/messages.hpp"
#include "system/files/writing.hpp"

namespace sindarin {
namespace {

constexpr int application_id = 0x53445253;
constexpr int format_version = 1;

constexpr const char* create_format_1 = R"(
  BEGIN IMMEDIATE;
  CREATE TABLE variables(name TEXT PRIMARY KEY, type TEXT NOT NULL, value TEXT NOT NULL);
  PRAGMA application_id = 0x53445253;
  PRAGMA user_version = 1;
  COMMIT)";

std::filesystem::path script_of(std::filesystem::path state) {
  return state.replace_extension();
}

}  // namespace

void StateFile::Close::operator()(sqlite3* database) const {
  sqlite3_close(database);
}

std::filesystem::path StateFile::beside(const std::filesystem::path& script) {
  return std::filesystem::path(script) += ".state";
}

StateFile::StateFile(std::filesystem::path path, Access access) : path_(std::move(path)) {
  if (access == Access::Own) take_lock();
  // An absolute path is never taken for a URI. Even looking may have to roll back a killed run's journal.
  sqlite3* database = nullptr;
  const int opened = sqlite3_open_v2(full_path(path_).string().c_str(), &database, SQLITE_OPEN_READWRITE, nullptr);
  database_.reset(database);
  if (opened != SQLITE_OK) fail();
  sqlite3_busy_timeout(database, 10'000);
  // The file may have come with a downloaded script.
  sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
  sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  check_format();
  if (has_table_ || access == Access::Look) return;
  if (sqlite3_exec(database, create_format_1, nullptr, nullptr, nullptr) != SQLITE_OK) fail();
  has_table_ = true;
}

void StateFile::take_lock() {
  system::make_as_private_as(script_of(path_), path_);
  try {
    lock_ = system::lock_file(path_);
  } catch (const Failure& failure) {
    throw Failure(msg::cannot_store(in_quotes(path_.string()), failure.message()), msg::move_script_to_own_folder());
  }
  if (!lock_) throw Failure(msg::state_in_use(in_quotes(path_.string())), msg::stop_other_run());
}

void StateFile::check_format() {
  const auto number = [this](const char* sql) { return std::stoll(query(sql).at(0).at(0)); };
  const long long version = number("PRAGMA user_version");
  std::error_code ignored;
  // A run that was killed as it made the file leaves it empty.
  if (number("PRAGMA page_count") == 0 && std::filesystem::file_size(path_, ignored) == 0) return;
  if (number("PRAGMA application_id") == application_id && version > format_version) {
    throw Failure(msg::state_is_newer(in_quotes(path_.string()), version, format_version), msg::update_sindarin());
  }
  if (number("PRAGMA application_id") != application_id || version != format_version ||
      query("PRAGMA integrity_check(1)") != Rows{{"ok"}})
    throw damaged();
  has_table_ = true;
}

Failure StateFile::damaged() const {
  return Failure(msg::state_damaged(in_quotes(path_.string())), msg::restore_or_delete());
}

Failure StateFile::locked() const {
  return Failure(msg::cannot_store(in_quotes(path_.string()), msg::state_locked()));
}

void StateFile::fail() const {
  const int error = sqlite3_errcode(database_.get());
  if (error == SQLITE_CORRUPT || error == SQLITE_NOTADB || error == SQLITE_ERROR) throw damaged();
  if (error == SQLITE_BUSY) throw locked();
  const Message reason = error == SQLITE_FULL ? msg::reason_disk_full() : to_message(sqlite3_errmsg(database_.get()));
  throw Failure(msg::cannot_store(in_quotes(path_.string()), reason));
}

StateFile::Rows StateFile::query(const char* sql, std::span<const std::string_view> values) const {
  sqlite3_stmt* prepared = nullptr;
  if (sqlite3_prepare_v2(database_.get(), sql, -1, &prepared, nullptr) != SQLITE_OK) fail();
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared, sqlite3_finalize);
  for (int position = 0; const std::string_view value : values) {
    if (sqlite3_bind_text64(prepared, ++position, value.data(), value.size(), nullptr, SQLITE_UTF8) != SQLITE_OK)
      fail();
  }
  Rows rows;
  int result = 0;
  while ((result = sqlite3_step(prepared)) == SQLITE_ROW) {
    std::vector<std::string>& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
      const unsigned char* text = sqlite3_column_text(prepared, column);
      row.emplace_back(text != nullptr ? reinterpret_cast<const char*>(text) : "");
    }
  }
  if (result != SQLITE_DONE) fail();
  return rows;
}

std::vector<StoredVariable> StateFile::read(std::string_view prefix) const {
  constexpr const char* select =
      "SELECT name, type, value FROM variables WHERE substr(name, 1, length(?1)) = ?1 ORDER BY name";
  std::vector<StoredVariable> variables;
  for (std::vector<std::string>& row : has_table_ ? query(select, {&prefix, 1}) : Rows{}) {
    variables.push_back({.name = std::move(row[0]), .type = std::move(row[1]), .value = std::move(row[2])});
  }
  return variables;
}

bool StateFile::try_to_write(std::span<const StoredVariable> variables, Others others) const {
  sqlite3_busy_timeout(database_.get(), 100);
  try {
    query("PRAGMA cache_spill = 0");  // Or a large commit would wait for a reader at each page.
    query("BEGIN IMMEDIATE");
    // SQLite makes the journal at the first change, and on Windows it would be as readable as its folder.
    if (!variables.empty()) system::make_as_private_as(script_of(path_), link_followed(path_) += "-journal");
    if (others == Others::Removed) clear();
    for (const StoredVariable& variable : variables) {
      query("INSERT OR REPLACE INTO variables VALUES (?, ?, ?)",
            std::array<std::string_view, 3>{variable.name, variable.type, variable.value});
    }
    query("COMMIT");
  } catch (const Failure&) {
    const bool is_locked = sqlite3_errcode(database_.get()) == SQLITE_BUSY;
    sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    if (is_locked) return false;
    throw;
  }
  return true;
}

void StateFile::remove(std::string_view name) const {
  query("DELETE FROM variables WHERE name = ?", {&name, 1});
}

void StateFile::clear() const {
  query("DELETE FROM variables");
}

}  // namespace sindarin
