#include "runtime/face/wav_file.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "runtime/face/messages.hpp"

namespace sindarin {
namespace {

enum class WavCoding : std::uint8_t { Whole = 1, Fractional = 3, ALaw = 6, MuLaw = 7 };

struct WavFormat {
  WavCoding coding;
  std::size_t channels;
  std::uint32_t rate;
  std::size_t sample_bytes;
};

std::uint64_t low_byte_first(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) number = (number << 8U) | static_cast<std::uint8_t>(bytes[i]);
  return number;
}

WavFormat read_format(std::string_view chunk, const std::string& name) {
  const auto field = [&](std::size_t at, std::size_t size) {
    if (chunk.size() < at + size) throw Failure(msg::sound_damaged(in_quotes(name)));
    return low_byte_first(chunk.substr(at, size));
  };
  constexpr std::uint64_t extensible = 0xFFFE;
  const std::uint64_t tag = field(0, 2) == extensible ? field(24, 2) : field(0, 2);
  const WavFormat format{.coding = static_cast<WavCoding>(tag),
                         .channels = field(2, 2),
                         .rate = static_cast<std::uint32_t>(field(4, 4)),
                         .sample_bytes = (field(14, 2) + 7) / 8};
  const std::size_t size = format.sample_bytes;
  const bool is_known = (tag == 1 && size >= 1 && size <= 4) || (tag == 3 && (size == 4 || size == 8)) ||
                        ((tag == 6 || tag == 7) && size == 1);
  if (!is_known) throw Failure(msg::sound_is_compressed(in_quotes(name)), msg::save_as_plain_wav());
  if (format.channels == 0 || format.rate < 1000 || format.rate > 384'000 || field(12, 2) != format.channels * size)
    throw Failure(msg::sound_damaged(in_quotes(name)));
  return format;
}

// The two codings of G.711, which are a sign, an exponent and four bits.
int expanded(unsigned byte, WavCoding coding) {
  const unsigned code = byte ^ (coding == WavCoding::ALaw ? 0xD5U : 0xFFU);
  const unsigned exponent = (code >> 4U) & 7U;
  const unsigned step = code & 15U;
  unsigned size = (((step << 3U) + 132U) << exponent) - 132U;
  if (coding == WavCoding::ALaw) size = exponent == 0 ? (step << 4U) + 8U : ((step << 4U) + 264U) << (exponent - 1);
  return (code & 0x80U) != 0 ? -static_cast<int>(size) : static_cast<int>(size);
}

int sample_of(std::string_view bytes, WavCoding coding) {
  const std::uint64_t bits = low_byte_first(bytes);
  if (coding == WavCoding::Fractional) {
    const double value =
        bytes.size() == 8 ? std::bit_cast<double>(bits) : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    return std::isnan(value) ? 0 : static_cast<int>(std::lround(std::clamp(value, -1.0, 1.0) * INT16_MAX));
  }
  if (coding != WavCoding::Whole) return expanded(static_cast<unsigned>(bits), coding);
  if (bytes.size() == 1) return (static_cast<int>(bits) - 128) * 256;
  return static_cast<std::int16_t>(bits >> (8 * (bytes.size() - 2)));
}

// Of more than two channels, the first two are the front ones.
Sound to_sound(std::string_view data, const WavFormat& format) {
  Sound sound{.rate = format.rate, .channels = format.channels == 1 ? 1U : 2U};
  const std::size_t frame_bytes = format.channels * format.sample_bytes;
  sound.samples.reserve(data.size() / frame_bytes * sound.channels);
  for (; data.size() >= frame_bytes; data.remove_prefix(frame_bytes)) {
    for (std::size_t channel = 0; channel < sound.channels; ++channel) {
      const std::string_view bytes = data.substr(channel * format.sample_bytes, format.sample_bytes);
      sound.samples.push_back(static_cast<std::int16_t>(sample_of(bytes, format.coding)));
    }
  }
  return sound;
}

}  // namespace

Sound decode_wav(std::string_view bytes, const std::string& name) {
  if (!bytes.starts_with("RIFF") || bytes.size() < 12 || bytes.substr(8, 4) != "WAVE")
    throw Failure(msg::not_a_sound(in_quotes(name)), msg::save_as_plain_wav());
  std::optional<WavFormat> format;
  for (bytes.remove_prefix(12); bytes.size() >= 8;) {
    const std::string_view kind = bytes.substr(0, 4);
    const std::size_t size = low_byte_first(bytes.substr(4, 4));
    bytes.remove_prefix(8);
    // A program that writes to a pipe cannot go back to fill in the size, and leaves one of nearly 2 GiB or more.
    const bool is_open_ended = size >= 0x7FFF'0000;
    if (kind == "data" && format && (size <= bytes.size() || is_open_ended))
      return to_sound(bytes.substr(0, size), *format);
    if (kind == "fmt ") format = read_format(bytes.substr(0, size), name);
    bytes.remove_prefix(std::min(size + (size % 2), bytes.size()));
  }
  throw Failure(msg::sound_damaged(in_quotes(name)));
}

Sound read_wav(const FileSource& files, const std::filesystem::path& path) {
  const std::string name = path.string();
  // Opening a pipe could wait for ever.
  if (files.kind_of(path) == FileSource::Kind::Stream) throw Failure(msg::not_a_sound(in_quotes(name)));
  const std::unique_ptr<FileReader> file = files.open(path);
  if (files.version_of(path).size > limits::sound_bytes) throw Failure(msg::sound_too_large(in_quotes(name)));
  return decode_wav(file->read(limits::sound_bytes), name);
}

}  // namespace sindarin
