#pragma once

#include <deque>

#include "base/errand.hpp"
#include "base/files/file_source.hpp"
#include "system/sound/speaker.hpp"

namespace sindarin {

// The sound files that a run plays. They are remembered, since loops ask again and again.
class Sounds {
 public:
  // If it is not audible, files are only checked.
  Sounds(SharedFiles files, bool is_audible) : files_(std::move(files)), is_audible_(is_audible) {}

  // Throws a Failure.
  void play(const std::filesystem::path& path);
  void silence() { speaker_.silence(); }
  [[nodiscard]] bool is_playing() const { return speaker_.is_playing(); }

 private:
  struct Loaded {
    std::filesystem::path path;
    FileSource::Version version;
    std::shared_ptr<const Sound> sound;
  };

  std::shared_ptr<const Sound> load(const std::filesystem::path& path);

  SharedFiles files_;
  bool is_audible_;
  FileErrands<Loaded> decodings_;
  std::deque<Loaded> loaded_;
  Speaker speaker_;
};

}  // namespace sindarin
