#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sindarin {

class FileReader {
 public:
  virtual ~FileReader() = default;

  // The next bytes: fewer than `most` only at the end. Throws a Failure that names the file and the cause.
  virtual std::string read(std::size_t most) = 0;
};

// Where a run's scripts, rooms, pictures and data come from. Any thread may ask. Only `open` and the
// functions that prepare throw.
class FileSource {
 public:
  using Path = std::filesystem::path;

  enum class Kind : std::uint8_t {
    Missing,
    Stream,  // A pipe or a terminal, for which a reader may wait for ever.
    Other,
  };

  // It differs once the file has changed.
  struct Version {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    friend bool operator==(const Version&, const Version&) = default;
  };

  virtual ~FileSource() = default;

  // Throws a Failure that names the cause.
  [[nodiscard]] virtual std::unique_ptr<FileReader> open(const Path& path) const = 0;
  [[nodiscard]] virtual Kind kind_of(const Path& path) const = 0;
  [[nodiscard]] virtual Version version_of(const Path& path) const = 0;
  [[nodiscard]] virtual std::vector<Path> names_in(const Path& folder) const = 0;

  // These two give the path itself if there is no such file.
  // The same for all the paths that lead to one file.
  [[nodiscard]] virtual Path real_path(const Path& path) const = 0;
  // Where the real file is, if the path is a link: what belongs to a script lies beside that.
  [[nodiscard]] virtual Path link_followed(const Path& path) const = 0;

  [[nodiscard]] bool has(const Path& path) const { return kind_of(path) != Kind::Missing; }

  // The rest matter for files that are not on the disk as themselves, such as those in a bundle.

  // The main script, if the path is a bundle's.
  [[nodiscard]] virtual Path script_at(const Path& path) const { return path; }
  // The file that a script in `folder` meant by these words when it was exported, if they no longer lead there.
  [[nodiscard]] virtual std::optional<Path> moved_file(const Path& /*folder*/, std::string_view /*written*/) const {
    return std::nullopt;
  }
  // Where on the disk its `.state` file is, or would be.
  [[nodiscard]] virtual Path state_path_of(const Path& script_or_room) const {
    return link_followed(script_or_room) += ".state";
  }
  // Where on the disk a write to it goes.
  [[nodiscard]] virtual Path disk_path_of(const Path& path) const { return path; }

  // These may write, so a dry run does not call them. Each throws a Failure.
  // If there is no `.state` file yet, and one came with the script, this puts it in place.
  virtual void prepare_state_of(const Path& /*script_or_room*/) const {}
  // So that a write to disk_path_of(path) finds its folder and the bytes so far, and is what is read from then on.
  virtual void prepare_to_write(const Path& /*path*/) const {}
  // So that a program which starts in disk_path_of(folder) finds the files that were added for it.
  virtual void prepare_for_programs(const Path& /*folder*/) const {}
};

// Shared, since an errand that reads may outlive the run.
using SharedFiles = std::shared_ptr<const FileSource>;

}  // namespace sindarin
