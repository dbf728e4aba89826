#pragma once

#include <deque>
#include <filesystem>

#include "base/errand.hpp"
#include "base/files/file_source.hpp"
#include "desktop/desktop.hpp"

namespace sindarin {

// The slow things that a run does with pictures. Each is remembered, since loops and conditions ask again and again.
class Pictures {
 public:
  Pictures(const Desktop& desktop, SharedFiles files) : desktop_(desktop), files_(std::move(files)) {}

  // The same object for as long as the file is unchanged. Throws a Failure.
  SharedImage load(const std::filesystem::path& path);
  std::unique_ptr<Job> read_text(ImageView picture);

 private:
  class Reading;
  using Version = FileSource::Version;
  struct Loaded {
    std::filesystem::path path;
    Version version;
    SharedImage image;
  };
  struct Read {
    SharedImage image;
    std::string text;
  };

  const Desktop& desktop_;
  SharedFiles files_;
  FileErrands<std::pair<Version, Image>> decodings_;
  std::deque<Loaded> loaded_;
  std::deque<Read> read_;
};

}  // namespace sindarin
