// The SQLite file in which a script's variables are kept between runs.
//
// Format 1: PRAGMA application_id is 0x53445253 and user_version is 1. Its one table is
// variables(name TEXT PRIMARY KEY, type TEXT, value TEXT), with the type and the value as in stored_value.hpp.
// A setting's name there starts with "setting ".
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "system/files/file_lock.hpp"

struct sqlite3;

namespace sindarin {

struct StoredVariable {
  std::string name;
  std::string type;
  std::string value;
};

// Every refusal is a Failure that names its cause, and leaves the file as it was.
class StateFile {
 public:
  enum class Access : std::uint8_t {
    Look,  // It must exist. A run may be using it.
    Own,   // It is made if it is missing, and no other run can have it meanwhile.
  };

  enum class Others : std::uint8_t { Kept, Removed };

  static std::filesystem::path beside(const std::filesystem::path& script);
  StateFile(std::filesystem::path path, Access access);

  // Those whose names start so, by name.
  [[nodiscard]] std::vector<StoredVariable> read(std::string_view prefix = "") const;
  // All or nothing. False if another program has the file locked.
  [[nodiscard]] bool try_to_write(std::span<const StoredVariable> variables, Others others = Others::Kept) const;
  void remove(std::string_view name) const;
  void clear() const;
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] Failure damaged() const;
  [[nodiscard]] Failure locked() const;

 private:
  struct Close {
    void operator()(sqlite3* database) const;
  };
  using Rows = std::vector<std::vector<std::string>>;

  void take_lock();
  void check_format();
  Rows query(const char* sql, std::span<const std::string_view> values = {}) const;  // NOLINT(modernize-use-nodiscard)
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::unique_ptr<system::FileLock>
      lock_;  // Closed after the database, since closing any handle drops SQLite's own locks.
  std::unique_ptr<sqlite3, Close> database_;
  bool has_table_ = false;
};

}  // namespace sindarin
