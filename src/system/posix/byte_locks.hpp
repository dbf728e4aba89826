#pragma once

#include <tuple>

#include "system/posix/descriptor.hpp"

namespace sindarin::posix {

// Locks on single bytes of a file, which need not be that long. They end with the last process that has this opening of
// it, however that ends. None of this waits.
class ByteLocks {
 public:
  ByteLocks() = default;
  explicit ByteLocks(Descriptor file) : file_(std::move(file)) {}

  [[nodiscard]] int descriptor() const { return file_.get(); }
  // These two are false, with errno set, if another's lock is in the way.
  [[nodiscard]] bool try_to_share(off_t place) const { return set(F_RDLCK, place, 1); }
  [[nodiscard]] bool try_to_take(off_t place) const { return set(F_WRLCK, place, 1); }
  void release(off_t place) const { std::ignore = set(F_UNLCK, place, 1); }
  void release_all() const { std::ignore = set(F_UNLCK, 0, to_the_end); }
  // `end` is above 0.
  void release_before(off_t end) const { std::ignore = set(F_UNLCK, 0, end); }
  // Also if there is no telling.
  [[nodiscard]] bool is_held_by_another(off_t place) const {
    struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
    return fcntl(file_.get(), F_OFD_GETLK, &range) != 0 || range.l_type != F_UNLCK;
  }

 private:
  static constexpr off_t to_the_end = 0;

  [[nodiscard]] bool set(short type, off_t first, off_t count) const {
    struct flock range{.l_type = type, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
    return fcntl(file_.get(), F_OFD_SETLK, &range) == 0;
  }

  Descriptor file_;
};

}  // namespace sindarin::posix
