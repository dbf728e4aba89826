#pragma once

#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "base/files/file_source.hpp"
#include "bundle/open_bundle.hpp"

namespace sindarin::bundle {

// The bundles that one source of files has met. Any thread may ask.
class Shelf {
 public:
  using Path = std::filesystem::path;

  struct Volume {
    Path real;
    FileSource::Version version;
    std::optional<OpenBundle> open;  // Nothing if it was refused.
    std::exception_ptr refusal;
  };

  struct Spot {
    const Volume* volume;
    Path file;  // As the path spelt it, unless that is a link.
    Path rest;  // Empty for the bundle itself.
  };

  // Nothing unless the path goes through a bundle.
  std::optional<Spot> find(const Path& path);
  // The same among those already met, without asking the disk.
  std::optional<Spot> find_known(const Path& path) const;

 private:
  const Volume& volume_at(const Path& file);

  mutable std::mutex mutex_;
  std::map<Path::string_type, Volume> by_real_path_;
  std::map<Path::string_type, Spot> by_spelling_;
};

}  // namespace sindarin::bundle
