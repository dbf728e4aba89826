#include "system/files/replacing.hpp"

#include <atomic>
#include <limits>
#include <mutex>
#include <set>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "system/files/messages.hpp"

namespace sindarin::system {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view own_prefix = ".sindarin-";
constexpr std::string_view draft_suffix = ".tmp";

bool is_own_name(std::string_view name) {
  return name.starts_with(own_prefix) && name.size() > own_prefix.size() &&
         name.find_first_not_of("0123456789-", own_prefix.size()) == std::string_view::npos;
}

bool is_first_visit(const fs::path& folder) {
  struct Visits {
    std::mutex mutex;
    std::set<fs::path> folders;
  };
  static auto* const visits = new Visits;  // Never destroyed: a write that a stop gave up on may outlast main.
  const std::scoped_lock lock(visits->mutex);
  return visits->folders.insert(folder).second;
}

}  // namespace

fs::path name_a_draft(const fs::path& real, std::uint64_t process) {
  static std::atomic<std::uint64_t> drafts = 0;
  std::string name(own_prefix);
  name.append(std::to_string(process)).append("-").append(std::to_string(++drafts)).append(draft_suffix);
  return fs::path(real).replace_filename(name);
}

SafetyCopy::SafetyCopy(fs::path real, std::uint64_t number) : real_(std::move(real)), path_(real_) {
  constexpr std::size_t longest_name = 215;
  std::string name(first_bytes(real_.filename().string(), longest_name));
  path_.replace_filename(name.append(own_prefix).append(std::to_string(number)));
}

// The file is emptied first, so that at any moment it is a beginning of the copy. That is how a kill is told from a
// later change by someone else.
void SafetyCopy::write_in_place(DiskFile& file, std::string_view bytes) const {
  try {
    file.cut_to(0);
  } catch (const Failure&) {
    discard();
    throw;
  }
  complete(file, bytes, 0);
}

void SafetyCopy::complete(DiskFile& file, std::string_view bytes, std::size_t already_there) const {
  try {
    file.append(bytes.substr(already_there));
    file.flush();
  } catch (const Failure& failure) {
    throw Failure(msg::left_half_written(failure.message(), in_quotes(path_.filename().string())));
  }
  discard();
}

void SafetyCopy::finish_what_a_kill_left(DiskFile& file) const {
  std::error_code ignored;
  if (!fs::exists(path_, ignored)) return;  // Its writer was alive, and has finished.
  const std::string whole =
      read_bytes(open_to_read(path_).get(), path_.string(), std::numeric_limits<std::size_t>::max());
  const std::string present = file.read(0, whole.size());
  if (present == whole) {
    discard();
  } else if (whole.starts_with(present)) {
    complete(file, whole, present.size());
  } else {
    fs::rename(path_, set_aside(), ignored);
  }
}

void SafetyCopy::discard() const {
  std::error_code ignored;
  fs::remove(path_, ignored);
  fs::remove(set_aside(), ignored);
}

void sweep_beside(const fs::path& real, const Sweeper& sweeper) {
  const fs::path folder = real.has_parent_path() ? fs::path(real).remove_filename() : ".";
  if (!is_first_visit(folder)) return;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
    const fs::path& path = entry->path();
    try {
      if (path.extension() == draft_suffix && is_own_name(path.stem().string())) sweeper.remove_if_abandoned(path);
      if (is_own_name(path.extension().string())) sweeper.finish(fs::path(path).replace_extension());
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): whoever uses that file will be told.
    }
  }
}

}  // namespace sindarin::system
