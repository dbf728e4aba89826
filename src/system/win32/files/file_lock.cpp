#include "system/files/file_lock.hpp"

#include "base/failure.hpp"
#include "system/win32/files/open_file.hpp"

namespace sindarin::system {
namespace {

// Nobody else can read a locked byte, so this one is a terabyte in.
constexpr DWORD offset_high = 0x100;

struct HeldLock final : FileLock {
  // Closing the file lifts the lock too, but not always at once.
  ~HeldLock() override { UnlockFile(file.get(), 0, offset_high, 1, 0); }

  win32::Handle file;
};

}  // namespace

std::unique_ptr<FileLock> lock_file(const std::filesystem::path& path) {
  auto lock = std::make_unique<HeldLock>();
  lock->file = win32::try_to_open(path, GENERIC_WRITE, OPEN_ALWAYS);
  if (!lock->file) throw Failure(win32::describe_error(GetLastError()));
  return LockFile(lock->file.get(), 0, offset_high, 1, 0) != 0 ? std::move(lock) : nullptr;
}

}  // namespace sindarin::system
