#include "runtime/face/sounds.hpp"

#include "runtime/face/wav_file.hpp"

namespace sindarin {

std::shared_ptr<const Sound> Sounds::load(const std::filesystem::path& path) {
  constexpr std::size_t most_remembered = 4;
  while (true) {
    const FileSource::Version version = files_->version_of(path);
    for (const Loaded& known : loaded_) {
      if (known.path == path && known.version == version) return known.sound;
    }
    loaded_.push_front(decodings_.resume(path, [files = files_, path, version] {
      return Loaded{.path = path, .version = version, .sound = std::make_shared<Sound>(read_wav(*files, path))};
    }));
    if (loaded_.size() > most_remembered) loaded_.pop_back();
  }
}

void Sounds::play(const std::filesystem::path& path) {
  std::shared_ptr<const Sound> sound = load(path);
  if (is_audible_) speaker_.play(std::move(sound));
}

}  // namespace sindarin
