#include "tooling/export/added_files.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/files/messages.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "bundle/limits.hpp"
#include "system/files/disk_source.hpp"
#include "tooling/export/messages.hpp"

namespace sindarin {
namespace {

class FolderWalk {
 public:
  using Path = std::filesystem::path;

  explicit FolderWalk(Path output) : output_(std::move(output)) {}

  void add_folder(const AddedFile& folder) {
    // A link may lead back up.
    const Path real = system::disk_source()->real_path(folder.path);
    if (std::ranges::count(open_folders_, real) > 0) return;
    open_folders_.push_back(real);
    for (const Path& name : sorted_names_in(folder.path)) {
      const AddedFile inner{.path = folder.path / name, .place = folder.place / name, .anchor = folder.anchor};
      if (name.string().starts_with('.')) continue;
      std::error_code ignored;
      if (std::filesystem::is_directory(inner.path, ignored)) {
        add_folder(inner);
      } else if (is_wanted(inner.path)) {
        files_.push_back(inner);
        if (files_.size() > limits::bundle_files)
          throw Failure(msg::macro_has_too_many(in_quotes(inner.path.string())));
      }
    }
    open_folders_.pop_back();
  }

  std::vector<AddedFile> take() { return std::move(files_); }

 private:
  static std::vector<Path> sorted_names_in(const Path& folder) {
    std::vector<Path> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
      names.push_back(entry->path().filename());
    if (error) {
      throw Failure(
          msg::cannot_read(in_quotes(folder.string()), describe_system_error(error.default_error_condition().value())));
    }
    std::ranges::sort(names);
    return names;
  }

  [[nodiscard]] bool is_wanted(const Path& file) const {
    std::error_code ignored;
    const bool is_state = file.extension() == ".state" || file.extension() == ".state-journal";
    return !is_state && std::filesystem::is_regular_file(file, ignored) &&
           !(std::filesystem::equivalent(file, output_, ignored) && bundle::is_bundle(file));
  }

  Path output_;
  std::vector<Path> open_folders_;
  std::vector<AddedFile> files_;
};

}  // namespace

std::vector<AddedFile> files_added_by(const std::filesystem::path& path, const std::filesystem::path& output) {
  const FileSource& disk = *system::disk_source();
  if (disk.kind_of(path) == FileSource::Kind::Stream)
    throw Failure(msg::cannot_read(in_quotes(path.string()), msg::reason_no_plain_file()));
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(path, ignored);
  if (!is_folder) open_to_read(path);  // A misspelt name is an error.

  // If it is a link, it keeps its own name, which is the one that the script knows.
  std::filesystem::path named = full_path(path);
  if (!named.has_filename()) named = named.parent_path();
  const bool has_own_name = named.has_filename() && named.filename() != "." && named.filename() != "..";
  const std::filesystem::path place =
      has_own_name ? disk.real_path(named.parent_path()) / named.filename() : disk.real_path(named);
  const AddedFile added{.path = path, .place = place, .anchor = place.parent_path()};
  if (!is_folder) return {added};
  FolderWalk walk(output);
  walk.add_folder(added);
  return walk.take();
}

}  // namespace sindarin
