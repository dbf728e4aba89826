#include "system/files/disk_source.hpp"

#include "base/files/files.hpp"
#include "system/files/writing.hpp"

namespace sindarin::system {
namespace {

class DiskReader final : public FileReader {
 public:
  explicit DiskReader(const std::filesystem::path& path) : file_(open_to_read(path)), name_(path.string()) {}

  std::string read(std::size_t most) override { return read_bytes(file_.get(), name_, most); }

 private:
  File file_;
  std::string name_;
};

class DiskSource final : public FileSource {
 public:
  [[nodiscard]] std::unique_ptr<FileReader> open(const Path& path) const override {
    finish_interrupted_write(path);
    return std::make_unique<DiskReader>(path);
  }

  [[nodiscard]] Kind kind_of(const Path& path) const override {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    if (is_fifo(status) || is_character_file(status)) return Kind::Stream;
    return exists(status) ? Kind::Other : Kind::Missing;
  }

  [[nodiscard]] Version version_of(const Path& path) const override {
    std::error_code ignored;
    return {.written = last_write_time(path, ignored), .size = file_size(path, ignored)};
  }

  [[nodiscard]] std::vector<Path> names_in(const Path& folder) const override {
    std::vector<Path> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error))
      names.push_back(entry->path().filename());
    return names;
  }

  [[nodiscard]] Path real_path(const Path& path) const override {
    std::error_code error;
    const Path real = canonical(path, error);
    return error ? path : real;
  }

  [[nodiscard]] Path link_followed(const Path& path) const override { return sindarin::link_followed(path); }
};

}  // namespace

const SharedFiles& disk_source() {
  static const SharedFiles source = std::make_shared<const DiskSource>();
  return source;
}

}  // namespace sindarin::system
