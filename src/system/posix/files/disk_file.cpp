#include "system/posix/files/disk_file.hpp"

#include "base/files/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin::posix {

void fail_to_write(const std::filesystem::path& path, int error) {
  throw Failure(msg::cannot_write(in_quotes(path.string()), describe_system_error(error == EDQUOT ? ENOSPC : error)));
}

std::filesystem::path end_of_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code is_no_link;
  for (int links = 0; links < most_links; ++links) {
    const std::filesystem::path target = std::filesystem::read_symlink(path, is_no_link);
    if (is_no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

std::int64_t DiskFile::size() const {
  return lseek(file_.get(), 0, SEEK_END);
}

std::string DiskFile::read(std::int64_t offset, std::size_t most) const {
  std::string bytes(most, '\0');
  std::size_t done = 0;
  while (done < most) {
    const ssize_t got = pread(file_.get(), &bytes[done], most - done, offset + static_cast<off_t>(done));
    if (got < 0) fail_to_write(path_, errno);
    if (got == 0) break;
    done += static_cast<std::size_t>(got);
  }
  bytes.resize(done);
  return bytes;
}

void DiskFile::append(std::string_view bytes) {
  // Not EBADF, which is what a file that could be opened only to read gives.
  if (!write_all(file_, bytes)) fail_to_write(path_, errno == EBADF ? EACCES : errno);
}

void DiskFile::cut_to(std::int64_t size) {
  if (ftruncate(file_.get(), size) != 0) fail_to_write(path_, errno);
}

void DiskFile::flush() {
  if (fdatasync(file_.get()) != 0) fail_to_write(path_, errno);
}

void DiskFile::require_room(std::int64_t size) {
  if (fallocate(file_.get(), FALLOC_FL_KEEP_SIZE, 0, size) == 0 || (errno != ENOSPC && errno != EDQUOT)) return;
  const int error = errno;
  cut_to(this->size());  // Gives back what it did get.
  fail_to_write(path_, error);
}

// One byte far beyond the end, and not flock: a macro may well be run under `flock` on its own log.
bool DiskFile::try_to_take_turn() {
  constexpr off_t turn_byte = off_t{1} << 40U;
  struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = turn_byte, .l_len = 1};
  if (fcntl(file_.get(), F_OFD_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES)) return true;
  return fcntl(file_.get(), F_OFD_GETLK, &lock) != 0 || lock.l_start != turn_byte;
}

}  // namespace sindarin::posix
