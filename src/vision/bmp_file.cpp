// Read here and not by stb_image, which lacks run-length encoding and takes a file that was cut off for a whole one.
#include <algorithm>
#include <array>
#include <bit>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "vision/decoders.hpp"
#include "vision/messages.hpp"

namespace sindarin::vision {
namespace {

constexpr std::size_t file_header_size = 14;
constexpr std::size_t os2_header_size = 12;
constexpr std::size_t windows_header_size = 40;
constexpr std::size_t most_before_pixels = std::size_t{1} << 24U;

enum class Compression : std::uint8_t { None = 0, Runs8 = 1, Runs4 = 2, Masks = 3, MasksWithAlpha = 6 };

class BmpReader {
 public:
  BmpReader(FileReader& file, std::string start, const std::string& name)
      : file_(file), name_(name), bytes_(std::move(start)) {}

  Image read() {
    read_header();
    require_image_size(image_.width, image_.height, name_);
    if (bits_ <= 8) {
      read_palette();
    } else {
      read_masks();
    }
    if (compression_ == Compression::Runs8 || compression_ == Compression::Runs4) {
      read_runs();
    } else {
      read_rows();
    }
    return std::move(image_);
  }

 private:
  void require(bool holds, Phrase<0> fault) const {
    if (!holds) throw Failure(msg::damaged_image(in_quotes(name_), fault()));
  }

  void read_up_to(std::size_t end) {
    if (end <= bytes_.size()) return;
    bytes_ += file_.read(std::max<std::size_t>(end - bytes_.size(), 65536));
    require(end <= bytes_.size(), msg::image_ends_early);
  }

  std::uint32_t number(std::size_t offset, std::size_t size) {
    read_up_to(offset + size);
    std::uint32_t value = 0;
    while (size-- > 0) value = (value << 8U) | static_cast<std::uint8_t>(bytes_[offset + size]);
    return value;
  }

  void read_header() {
    pixels_start_ = number(10, 4);
    header_size_ = number(14, 4);
    const bool is_os2 = header_size_ == os2_header_size;
    require((is_os2 || header_size_ >= windows_header_size) && file_header_size + header_size_ <= pixels_start_ &&
                pixels_start_ <= most_before_pixels,
            msg::image_header_bad);
    image_.width = static_cast<std::int32_t>(number(18, is_os2 ? 2 : 4));
    const std::int64_t height = static_cast<std::int32_t>(is_os2 ? number(20, 2) : number(22, 4));
    is_top_down_ = height < 0;
    image_.height = std::abs(height);
    bits_ = number(is_os2 ? 24 : 28, 2);
    compression_ = static_cast<Compression>(is_os2 ? 0 : std::min(number(30, 4), 255U));
    require(image_.width > 0 && image_.height > 0, msg::image_header_bad);
    if (!is_known_kind()) throw Failure(msg::unknown_bmp(in_quotes(name_)), msg::save_as_png());
  }

  [[nodiscard]] bool is_known_kind() const {
    switch (compression_) {
      case Compression::None: return bits_ == 24 || (std::has_single_bit(bits_) && bits_ <= 32);
      case Compression::Runs8: return bits_ == 8;
      case Compression::Runs4: return bits_ == 4;
      case Compression::Masks:
      case Compression::MasksWithAlpha: return bits_ == 16 || bits_ == 32;
      default: return false;
    }
  }

  void read_palette() {
    const std::size_t entry = header_size_ == os2_header_size ? 3 : 4;
    for (std::size_t at = file_header_size + header_size_; at + entry <= pixels_start_ && palette_.size() < 256;
         at += entry)
      palette_.push_back(opaque | number(at, 3));
  }

  void read_masks() {
    if (compression_ == Compression::None) {
      masks_ = bits_ == 16 ? std::array{0x7C00U, 0x3E0U, 0x1FU, 0U}
                           : std::array{0xFF0000U, 0xFF00U, 0xFFU, bits_ == 32 ? opaque : 0U};
      return;
    }
    const std::size_t count = compression_ == Compression::MasksWithAlpha || header_size_ >= 56 ? 4 : 3;
    for (std::size_t i = 0; i < count; ++i) masks_.at(i) = number(file_header_size + windows_header_size + (4 * i), 4);
  }

  [[nodiscard]] std::uint32_t pixel_of(std::uint32_t value) const {
    if (bits_ <= 8) {
      require(value < palette_.size(), msg::image_colour_missing);
      return palette_[value];
    }
    return (std::uint32_t{channel_under(value, masks_[3])} << 24U) |
           (std::uint32_t{channel_under(value, masks_[0])} << 16U) |
           (std::uint32_t{channel_under(value, masks_[1])} << 8U) | channel_under(value, masks_[2]);
  }

  // The `index`th pixel of those that start at the offset.
  std::uint32_t packed_value(std::size_t offset, std::size_t index) {
    const std::size_t bit = index * bits_;
    if (bits_ >= 8) return number(offset + (bit / 8), bits_ / 8);
    return (number(offset + (bit / 8), 1) >> (8 - bits_ - (bit % 8))) & ((1U << bits_) - 1);
  }

  void put(Point stored, std::uint32_t value) {
    if (stored.x >= image_.width) return;  // Some programs encode a row's padding too.
    require(stored.y < image_.height, msg::image_runs_over);
    image_.pixel({.x = stored.x, .y = is_top_down_ ? stored.y : image_.height - 1 - stored.y}) = pixel_of(value);
  }

  void read_rows() {
    const std::size_t row_bits = static_cast<std::size_t>(image_.width) * bits_;
    const std::size_t stride = (row_bits + 31) / 32 * 4;
    read_up_to(pixels_start_ + (stride * static_cast<std::size_t>(image_.height - 1)) + ((row_bits + 7) / 8));
    image_ = Image::filled(image_.width, image_.height, 0);
    for (Point at; at.y < image_.height; ++at.y) {
      const std::size_t row = pixels_start_ + (stride * static_cast<std::size_t>(at.y));
      for (at.x = 0; at.x < image_.width; ++at.x) put(at, packed_value(row, static_cast<std::size_t>(at.x)));
    }
    // Most programs leave the fourth byte at zero, and mean nothing by it.
    if (std::ranges::all_of(image_.pixels, [](std::uint32_t pixel) { return (pixel & opaque) == 0; })) {
      for (std::uint32_t& pixel : image_.pixels) pixel |= opaque;
    }
  }

  // Pixels that the runs skip stay transparent.
  void read_runs() {
    enum Escape : std::uint8_t { NextRow, End, Skip };
    image_ = Image::filled(image_.width, image_.height, 0);
    // Two bytes for each pixel, with some padding, is the least compact that any program writes.
    const std::size_t limit = pixels_start_ + static_cast<std::size_t>(4 * (image_.width + 4) * image_.height);
    Point at;
    for (std::size_t offset = pixels_start_; at.y < image_.height;) {
      require(offset < limit, msg::image_runs_over);
      const std::uint32_t count = number(offset, 1);
      const std::uint32_t code = number(offset + 1, 1);
      offset += 2;
      if (count > 0) {
        for (std::size_t i = 0; i < count; ++i, ++at.x) put(at, packed_value(offset - 1, bits_ == 4 ? i % 2 : 0));
      } else if (code == End) {
        return;
      } else if (code == NextRow) {
        at = {.y = at.y + 1};
      } else if (code == Skip) {
        at = at + Point{.x = number(offset, 1), .y = number(offset + 1, 1)};
        offset += 2;
      } else {
        for (std::size_t i = 0; i < code; ++i, ++at.x) put(at, packed_value(offset, i));
        offset += ((std::size_t{code} * bits_) + 15) / 16 * 2;
      }
    }
  }

  FileReader& file_;
  const std::string& name_;
  std::string bytes_;
  Image image_;
  std::size_t pixels_start_ = 0;
  std::size_t header_size_ = 0;
  std::uint32_t bits_ = 0;
  Compression compression_ = Compression::None;
  bool is_top_down_ = false;
  std::vector<std::uint32_t> palette_;
  std::array<std::uint32_t, 4> masks_{};  // Red, green, blue and alpha.
};

}  // namespace

Image decode_bmp(FileReader& file, std::string start, const std::string& name) {
  return BmpReader(file, std::move(start), name).read();
}

}  // namespace sindarin::vision
