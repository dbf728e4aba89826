#include "system/posix/files/file_access.hpp"

#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <optional>
#include <set>
#include <string>

#include "system/files/writing.hpp"
#include "system/posix/files/disk_file.hpp"

namespace sindarin::posix {
namespace {

constexpr const char* access_list = "system.posix_acl_access";

// `get` fills a buffer and gives the size, as the calls for extended attributes do.
template <typename Get>
std::optional<std::string> attribute_bytes(Get get) {
  std::string bytes(XATTR_SIZE_MAX, '\0');
  const ssize_t size = get(bytes.data(), bytes.size());
  return size < 0 ? std::nullopt : std::optional(bytes.substr(0, static_cast<std::size_t>(size)));
}

std::optional<std::string> attribute_of(const std::filesystem::path& path, const char* name) {
  return attribute_bytes([&](char* buffer, std::size_t size) { return getxattr(path.c_str(), name, buffer, size); });
}

std::set<std::string> attribute_names(const std::filesystem::path& path) {
  const std::string list = attribute_bytes([&](char* buffer, std::size_t size) {
                             return listxattr(path.c_str(), buffer, size);
                           }).value_or("");
  std::set<std::string> names;
  for (std::size_t start = 0; start < list.size(); start = list.find('\0', start) + 1) names.emplace(&list[start]);
  return names;
}

// After a version, each entry of an ACL has two bytes of kind, two of rights, and four that say who.
bool lets_all_read(std::string_view list) {
  for (std::size_t rights = 6; rights < list.size(); rights += 8) {
    if ((static_cast<unsigned char>(list[rights]) & S_IROTH) == 0) return false;
  }
  return true;
}

bool copy_attribute(const std::filesystem::path& old, const Descriptor& file, const char* name) {
  const std::optional<std::string> value = attribute_of(old, name);
  if (!value) return false;
  // A security label that is already right may not be ours to set.
  const auto present = [&](char* buffer, std::size_t size) { return fgetxattr(file.get(), name, buffer, size); };
  return value == attribute_bytes(present) || fsetxattr(file.get(), name, value->data(), value->size(), 0) == 0;
}

}  // namespace

bool copy_access(const std::filesystem::path& old, const Descriptor& file) {
  struct stat wanted{};
  struct stat present{};
  if (stat(old.c_str(), &wanted) != 0 || fstat(file.get(), &present) != 0) return false;
  if (present.st_gid != wanted.st_gid && fchown(file.get(), present.st_uid, wanted.st_gid) != 0) return false;
  bool has_all = present.st_uid == wanted.st_uid || fchown(file.get(), wanted.st_uid, wanted.st_gid) == 0;

  fremovexattr(file.get(), access_list);  // The folder's default.
  std::set<std::string> names = attribute_names(old);
  const bool has_list = names.erase(access_list) > 0;
  for (const std::string& name : names) has_all = copy_attribute(old, file, name.c_str()) && has_all;
  if (has_list && !copy_attribute(old, file, access_list)) return false;
  // Only on a file that is the owner's may the bits that lend an identity be set.
  const mode_t mode = wanted.st_mode & (has_all ? ALLPERMS : ACCESSPERMS);
  return (present.st_mode == wanted.st_mode || fchmod(file.get(), mode) == 0) && has_all;
}

}  // namespace sindarin::posix

namespace sindarin::system {

bool create_private_file(const std::filesystem::path& path) {
  constexpr mode_t owner_only = S_IRUSR | S_IWUSR;
  if (posix::Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, owner_only)).is_open()) return true;
  if (errno != EEXIST) posix::fail_to_write(path, errno);
  struct stat there{};
  if (lstat(path.c_str(), &there) != 0 || !S_ISREG(there.st_mode) || there.st_size > 0) return false;
  return chmod(path.c_str(), owner_only) == 0 || there.st_uid == geteuid();  // Some disks keep no permissions.
}

// It never opens a file that is there, since closing it would drop this process's SQLite locks on it.
void make_as_private_as(const std::filesystem::path& model, const std::filesystem::path& path) {
  struct stat original{};
  if (stat(model.c_str(), &original) != 0 || !S_ISREG(original.st_mode)) return;
  const std::optional<std::string> list = posix::attribute_of(model, posix::access_list);
  const bool group_reads = (original.st_mode & S_IRGRP) != 0;
  const bool others_read = (original.st_mode & S_IROTH) != 0;
  const bool all_read = group_reads && others_read && posix::lets_all_read(list.value_or(""));
  mode_t allowed = S_IRWXU | (group_reads ? S_IRWXG : 0) | (all_read ? S_IRWXO : 0);

  const std::filesystem::path real = posix::end_of_links(path);
  posix::Descriptor(open(real.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE & allowed)).close();
  struct stat made{};
  if (all_read || stat(path.c_str(), &made) != 0 || !S_ISREG(made.st_mode)) return;
  const bool has_same_group = made.st_gid == original.st_gid && posix::attribute_of(path, posix::access_list) == list;
  if (!has_same_group) allowed = S_IRWXU;
  if ((made.st_mode & ACCESSPERMS & ~allowed) != 0) chmod(path.c_str(), made.st_mode & allowed);
}

}  // namespace sindarin::system
