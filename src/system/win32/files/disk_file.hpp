#pragma once

#include <filesystem>

#include "system/files/disk_file.hpp"
#include "system/win32/api.hpp"

namespace sindarin::win32 {

class DiskFile final : public system::DiskFile {
 public:
  // Without the right to write elsewhere, each write goes to the end.
  static constexpr DWORD access = GENERIC_READ | FILE_APPEND_DATA;

  DiskFile(Handle file, std::filesystem::path path) : file_(std::move(file)), path_(std::move(path)) {}
  ~DiskFile() override;
  DiskFile(const DiskFile&) = delete;
  DiskFile& operator=(const DiskFile&) = delete;

  [[nodiscard]] std::int64_t size() const override;
  [[nodiscard]] std::string read(std::int64_t offset, std::size_t most) const override;
  void append(std::string_view bytes) override;
  void cut_to(std::int64_t size) override;
  void flush() override;

 private:
  bool try_to_take_turn() override;

  Handle file_;
  std::filesystem::path path_;
  bool has_turn_ = false;
};

}  // namespace sindarin::win32
