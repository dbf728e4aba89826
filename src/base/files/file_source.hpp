#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace sindarin {

class FileReader {
 public:
  virtual ~FileReader() = default;

  // The next bytes: fewer than `most` only at the end. Throws a Failure that names the file and the cause.
  virtual std::string read(std::size_t most) = 0;
};

// Where a run's scripts, rooms, pictures and data come from. Any thread may ask, and only `open` throws.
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
};

// Shared, since an errand that reads may outlive the run.
using SharedFiles = std::shared_ptr<const FileSource>;

}  // namespace sindarin
