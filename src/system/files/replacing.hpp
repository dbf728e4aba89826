// What each system's replace_file has in common: the files that it makes beside the real one.
#pragma once

#include <filesystem>
#include <functional>

#include "system/files/disk_file.hpp"

namespace sindarin::system {

// For the new bytes while they are being written. No two calls give the same name.
std::filesystem::path name_a_draft(const std::filesystem::path& real, std::uint64_t process);

// The whole new bytes of a file that is being written in place.
class SafetyCopy {
 public:
  // The file's number on its disk is in the name, so a copy that came from elsewhere is never taken for its own.
  SafetyCopy(std::filesystem::path real, std::uint64_t number);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Both need the file's turn. If they fail the copy stays, and the Failure names it.
  void write_in_place(DiskFile& file, std::string_view bytes) const;
  void finish_what_a_kill_left(DiskFile& file) const;
  // Once the file has been replaced.
  void discard() const;

 private:
  [[nodiscard]] std::filesystem::path set_aside() const { return std::filesystem::path(path_) += ".kept"; }
  void complete(DiskFile& file, std::string_view bytes, std::size_t already_there) const;

  std::filesystem::path real_;
  std::filesystem::path path_;
};

struct Sweeper {
  std::function<void(const std::filesystem::path& draft)> remove_if_abandoned;
  std::function<void(const std::filesystem::path& real)> finish;
};
// Deals with what kills have left in the file's folder, the first time that this process writes there.
void sweep_beside(const std::filesystem::path& real, const Sweeper& sweeper);

}  // namespace sindarin::system
