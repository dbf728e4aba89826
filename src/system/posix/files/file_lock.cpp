#include "system/files/file_lock.hpp"

#include <sys/file.h>

#include "system/posix/descriptor.hpp"

namespace sindarin::system {
namespace {

struct HeldLock final : FileLock {
  posix::Descriptor file;
};

}  // namespace

std::unique_ptr<FileLock> lock_file(const std::filesystem::path& path) {
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  auto lock = std::make_unique<HeldLock>();
  // A database's journal is made beside it, so a folder that cannot be written would fail only at the first commit.
  if (access(folder.c_str(), W_OK) == 0)
    lock->file = posix::Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (!lock->file.is_open()) throw Failure(describe_system_error(errno));
  return flock(lock->file.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(lock) : nullptr;
}

}  // namespace sindarin::system
