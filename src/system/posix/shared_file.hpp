#pragma once

#include <sys/stat.h>

#include <string>

#include "system/posix/descriptor.hpp"

namespace sindarin::posix {

// One that a user's macros share. If it is new it gets the owner of `users_file`, so that a macro which root runs does
// not shut out the user's own. If it is not open, errno says why.
inline Descriptor open_shared_file(const std::string& path, const std::string& users_file) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file.is_open() && errno == EEXIST) return Descriptor(open(path.c_str(), O_RDWR | O_NOFOLLOW | O_CLOEXEC));
  if (struct stat owner{}; file.is_open() && stat(users_file.c_str(), &owner) == 0) {
    [[maybe_unused]] const int may_fail = fchown(file.get(), owner.st_uid, owner.st_gid);
  }
  return file;
}

}  // namespace sindarin::posix
