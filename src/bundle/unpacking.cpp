#include "bundle/unpacking.hpp"

#include <chrono>
#include <thread>

#include "base/failure.hpp"
#include "base/files/messages.hpp"
#include "base/messages.hpp"
#include "base/text/text.hpp"
#include "bundle/zip.hpp"
#include "system/files/file_lock.hpp"
#include "system/files/program_file.hpp"
#include "system/files/writing.hpp"

namespace sindarin::bundle {
namespace {

Failure unwritable(const std::filesystem::path& path, const Message& reason) {
  return Failure(msg::cannot_write(in_quotes(path.string()), reason));
}

void write_with_folders(const std::filesystem::path& file, const Bytes& bytes) {
  make_folders(file.parent_path());
  system::replace_file(file, bytes.view());
}

std::unique_ptr<system::FileLock> await_lock(const std::filesystem::path& file) {
  using namespace std::chrono_literals;
  const auto give_up = std::chrono::steady_clock::now() + 2min;
  try {
    for (; std::chrono::steady_clock::now() < give_up; std::this_thread::sleep_for(20ms)) {
      if (std::unique_ptr<system::FileLock> lock = system::lock_file(file)) return lock;
    }
  } catch (const Failure& reason) {
    throw unwritable(file, reason.message());
  }
  throw unwritable(file, msg::reason_in_use());
}

}  // namespace

void make_folders(const std::filesystem::path& folder) {
  std::error_code error;
  if (folder.empty() || std::filesystem::is_directory(folder, error)) return;
  // One by one, since MinGW's create_directories loses its way on a network share.
  if (folder.has_relative_path()) make_folders(folder.parent_path());
  std::filesystem::create_directory(folder, error);
  if (error) throw unwritable(folder, describe_system_error(error.default_error_condition().value()));
}

void unpack_if_missing(const Entry& entry, const std::filesystem::path& file) {
  if (std::error_code ignored; exists(std::filesystem::symlink_status(file, ignored))) return;
  write_with_folders(file, entry.bytes);
  if (entry.is_runnable) system::make_runnable(file);
}

std::filesystem::path unpack_once(const Bytes& zip, const std::filesystem::path& home) {
  ZipReader reader(zip);
  const std::vector<std::string> names = reader.safe_names();
  std::filesystem::path folder = home / (std::to_string(zip.size()) + "-" + std::to_string(checksum_of(zip.view())));
  std::unique_ptr<system::FileLock> lock;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::filesystem::path file = folder / std::filesystem::path(names[i]).make_preferred();
    const auto is_in_place = [&] {
      std::error_code error;
      return reader.items()[i].is_folder ||
             (std::filesystem::file_size(file, error) == reader.items()[i].size && !error);
    };
    if (is_in_place()) continue;
    if (!lock) {
      make_folders(folder);
      lock = await_lock(folder / "unpacking.lock");
    }
    if (!is_in_place()) write_with_folders(file, reader.unpack(i));
  }
  return folder;
}

}  // namespace sindarin::bundle
