#pragma once

#include <filesystem>
#include <memory>

namespace sindarin::system {

// Keeps other runs from having a file, which is made if it is missing. It does not keep anyone from reading or writing.
class FileLock {
 public:
  virtual ~FileLock() = default;
};

// Null if another has it. Throws a Failure, which holds only the reason, if the file cannot be written.
std::unique_ptr<FileLock> lock_file(const std::filesystem::path& path);

}  // namespace sindarin::system
