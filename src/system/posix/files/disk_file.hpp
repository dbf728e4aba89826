#pragma once

#include <filesystem>

#include "system/files/disk_file.hpp"
#include "system/posix/descriptor.hpp"

namespace sindarin::posix {

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int error);
// Where links lead, even if nothing is there yet.
std::filesystem::path end_of_links(std::filesystem::path path);

class DiskFile final : public system::DiskFile {
 public:
  // It must have been opened with O_APPEND. `path` is for messages.
  DiskFile(Descriptor file, std::filesystem::path path) : file_(std::move(file)), path_(std::move(path)) {}

  [[nodiscard]] std::int64_t size() const override;
  [[nodiscard]] std::string read(std::int64_t offset, std::size_t most) const override;
  void append(std::string_view bytes) override;
  void cut_to(std::int64_t size) override;
  void flush() override;
  // Throws a Failure, and changes nothing, if the disk could not hold the file at that size.
  void require_room(std::int64_t size);

 private:
  bool try_to_take_turn() override;

  Descriptor file_;
  std::filesystem::path path_;
};

}  // namespace sindarin::posix
