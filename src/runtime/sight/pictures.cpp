#include "runtime/sight/pictures.hpp"

#include <algorithm>
#include <thread>

#include "language/types/object.hpp"
#include "vision/image_file.hpp"
#include "vision/text_picture.hpp"

namespace sindarin {
namespace {

// Forgets the oldest entries once there are too many, or too many pixels.
template <typename Entry>
void remember(std::deque<Entry>& entries, Entry entry) {
  constexpr std::size_t most_entries = 256;
  constexpr std::size_t most_pixels = 8'000'000;
  entries.push_front(std::move(entry));
  std::size_t kept = 1;
  for (std::size_t pixels = 0; kept < std::min(entries.size(), most_entries); ++kept) {
    pixels += entries[kept].image->pixels.size();
    if (pixels > most_pixels) break;
  }
  entries.resize(kept);
}

bool shows(ImageView view, const Image& image) {
  if (view.width != image.width || view.height != image.height) return false;
  for (std::int64_t y = 0; y < view.height; ++y) {
    const auto is_same = [](std::uint32_t seen, std::uint32_t kept) { return (seen | opaque) == kept; };
    if (!std::equal(view.row(y), view.row(y) + view.width, image.view().row(y), is_same)) return false;
  }
  return true;
}

}  // namespace

class Pictures::Reading final : public Job {
 public:
  Reading(std::unique_ptr<Job> reader, SharedImage image, std::deque<Read>& results)
      : reader_(std::move(reader)), image_(std::move(image)), results_(results) {}

  std::optional<std::string> poll() override {
    const std::optional<std::string> output = reader_->poll();
    if (!output) return std::nullopt;
    remember(results_, {.image = image_, .text = vision::tidy_text(*output)});
    return results_.front().text;
  }

 private:
  std::unique_ptr<Job> reader_;
  SharedImage image_;
  std::deque<Read>& results_;
};

SharedImage Pictures::load(const std::filesystem::path& path) {
  while (true) {
    const Version version = files_->version_of(path);
    for (const Loaded& known : loaded_) {
      if (known.path == path && known.version == version) return known.image;
    }
    auto [decoded, image] = decodings_.resume(
        path, [files = files_, path, version] { return std::pair(version, vision::read_image(*files, path)); });
    if (decoded != version) continue;  // An earlier call had begun it, and the file has changed since.
    remember(loaded_, {.path = path, .version = version, .image = share_image(std::move(image))});
    return loaded_.front().image;
  }
}

std::unique_ptr<Job> Pictures::read_text(ImageView picture) {
  for (const Read& known : read_) {
    if (shows(picture, *known.image)) return std::make_unique<FinishedJob>(known.text);
  }
  desktop_.reader.require_installed();
  const auto image = std::make_shared<const Image>(Image::opaque_copy(picture));
  const std::optional<vision::TextPicture> prepared =
      on_joined_errand([&image] { return vision::prepare_text(image->view()); });
  auto job = std::make_unique<Reading>(
      prepared ? desktop_.reader.read_text(prepared->pgm, prepared->is_one_line) : std::make_unique<FinishedJob>(),
      image, read_);
  if (desktop_.stage == nullptr) return job;

  // Simulated time stands still meanwhile, so that the trace is the same on any computer.
  std::optional<std::string> text;
  while (!(text = job->poll())) {
    check_for_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return std::make_unique<FinishedJob>(*text);
}

}  // namespace sindarin
