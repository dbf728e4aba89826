#include "system/files/writing.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <string>

#include "system/files/appending.hpp"
#include "system/files/replacing.hpp"
#include "system/posix/files/disk_file.hpp"
#include "system/posix/files/file_access.hpp"

namespace sindarin::system {
namespace {

using posix::Descriptor;
using posix::fail_to_write;
using Path = std::filesystem::path;

constexpr int at_the_end = O_APPEND | O_NONBLOCK | O_CLOEXEC;

// A file's new bytes, beside it. Where the disk allows, it has no name until it is whole, so a kill leaves nothing.
// Its lock tells a sweep that it is in use. Each step is false, with errno set, if it fails.
class Draft {
 public:
  Draft(Path real, mode_t mode) : real_(std::move(real)) {
    if (access("/proc/self/fd", F_OK) == 0)
      file_ = Descriptor(open(Path(real_).replace_filename(".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
    if (file_.is_open()) {
      flock(file_.get(), LOCK_EX);
      return;
    }
    take_a_name([&](const Path& name) {
      file_ = Descriptor(open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
      if (!file_.is_open()) return false;
      flock(file_.get(), LOCK_EX);
      const bool was_swept = access(name.c_str(), F_OK) != 0;  // Before it had its lock.
      errno = EEXIST;
      return !was_swept;
    });
  }
  ~Draft() {
    if (!name_.empty()) unlink(name_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] const Descriptor& file() const { return file_; }

  bool move_to(const Path& target) {
    const std::string unnamed = "/proc/self/fd/" + std::to_string(file_.get());
    if (name_.empty()) {
      take_a_name([&](const Path& name) {
        return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
      });
    }
    if (name_.empty() || rename(name_.c_str(), target.c_str()) != 0) return false;
    name_.clear();
    return true;
  }

 private:
  template <typename Make>
  void take_a_name(Make make) {
    do {
      if (const Path name = name_a_draft(real_, static_cast<std::uint64_t>(getpid())); make(name)) name_ = name;
    } while (name_.empty() && errno == EEXIST);
  }

  Path real_;
  Path name_;
  Descriptor file_;
};

void remove_if_abandoned(const Path& draft) {
  const Descriptor file(open(draft.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  if (file.is_open() && flock(file.get(), LOCK_SH | LOCK_NB) == 0) unlink(draft.c_str());
}

void write_new_file(const Path& path, std::string_view bytes) {
  const Path real = posix::end_of_links(path);
  Draft draft(real, DEFFILEMODE);
  // A network disk says that it is full only as the file is closed.
  if (!write_all(draft.file(), bytes) || close(fcntl(draft.file().get(), F_DUPFD_CLOEXEC, 0)) != 0 ||
      !draft.move_to(real))
    fail_to_write(path, errno);
}

void write_over(const Path& path, const struct stat& old, std::string_view bytes) {
  if (access(path.c_str(), W_OK) != 0) fail_to_write(path, errno);
  const Path real = posix::end_of_links(path);
  const SafetyCopy copy(real, old.st_ino);
  Draft draft(real, S_IRUSR | S_IWUSR);
  if (!draft.file().is_open()) fail_to_write(path, errno);
  const bool can_take_its_place = posix::copy_access(real, draft.file()) && old.st_nlink <= 1;
  if (!write_all(draft.file(), bytes) || fdatasync(draft.file().get()) != 0) fail_to_write(path, errno);
  if (can_take_its_place) {
    if (draft.move_to(real)) {
      copy.discard();
      return;
    }
    if (errno != EBUSY) fail_to_write(path, errno);  // A file that is mounted on its own cannot be replaced.
  }

  Descriptor opened(open(real.c_str(), O_WRONLY | at_the_end));
  if (!opened.is_open()) fail_to_write(path, errno);
  posix::DiskFile file(std::move(opened), path);
  file.take_turn();
  file.require_room(std::ssize(bytes));
  if (!draft.move_to(copy.path())) fail_to_write(path, errno);
  copy.write_in_place(file, bytes);
}

// In a folder like /tmp, people who may not touch a file can put one beside it.
bool is_from_a_writer(const struct stat& copy, const struct stat& file, const Path& real) {
  struct stat folder{};
  return copy.st_uid == geteuid() || copy.st_uid == file.st_uid ||
         (copy.st_gid == file.st_gid && (file.st_mode & S_IWGRP) != 0) ||
         (stat(Path(real).replace_filename(".").c_str(), &folder) == 0 && (folder.st_mode & S_ISVTX) == 0);
}

}  // namespace

void replace_file(const Path& path, std::string_view bytes) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (!exists && errno != ENOENT) fail_to_write(path, errno);
  if (exists && !S_ISREG(old.st_mode)) {
    if (!write_all(Descriptor(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)), bytes))
      fail_to_write(path, errno);
    return;
  }
  sweep_beside(posix::end_of_links(path), {remove_if_abandoned, finish_interrupted_write});
  exists ? write_over(path, old, bytes) : write_new_file(path, bytes);
}

void finish_interrupted_write(const Path& path) {
  struct stat of_file{};
  struct stat of_copy{};
  if (stat(path.c_str(), &of_file) != 0 || !S_ISREG(of_file.st_mode)) return;
  const Path real = posix::end_of_links(path);
  const SafetyCopy copy(real, of_file.st_ino);
  if (lstat(copy.path().c_str(), &of_copy) != 0 || !S_ISREG(of_copy.st_mode) ||
      !is_from_a_writer(of_copy, of_file, real))
    return;
  Descriptor opened(open(real.c_str(), O_RDWR | at_the_end));
  if (!opened.is_open()) opened = Descriptor(open(real.c_str(), O_RDONLY | at_the_end));
  if (!opened.is_open()) return;
  posix::DiskFile file(std::move(opened), path);
  file.take_turn();
  copy.finish_what_a_kill_left(file);
}

void append_line_to(const Path& path, std::string_view line) {
  finish_interrupted_write(path);
  Descriptor opened(open(path.c_str(), O_RDWR | O_CREAT | at_the_end, DEFFILEMODE));
  struct stat status{};
  if (!opened.is_open() || fstat(opened.get(), &status) != 0) fail_to_write(path, errno);
  if (!S_ISREG(status.st_mode)) {
    if (!write_all(opened, std::string(line) + "\n")) fail_to_write(path, errno);
    return;
  }
  posix::DiskFile file(std::move(opened), path);
  append_in_its_style(file, path, line);
}

}  // namespace sindarin::system
