#include "support/wav.hpp"

namespace sindarin::test {

std::string low_first(std::uint64_t number, unsigned bytes) {
  std::string text;
  for (unsigned i = 0; i < bytes; ++i) text += static_cast<char>(number >> (8 * i));
  return text;
}

std::string wav_bytes(const WavShape& shape, const std::string& data, const std::string& between) {
  const std::uint64_t frame = shape.channels * shape.bits / 8;
  const std::string body = "WAVEfmt " + low_first(16, 4) + low_first(shape.tag, 2) + low_first(shape.channels, 2) +
                           low_first(shape.rate, 4) + low_first(shape.rate * frame, 4) + low_first(frame, 2) +
                           low_first(shape.bits, 2) + between + "data" + low_first(data.size(), 4) + data;
  return "RIFF" + low_first(body.size(), 4) + body;
}

std::string square_wave(unsigned milliseconds, std::int16_t height) {
  std::string data;
  for (unsigned i = 0; i < milliseconds * 8; ++i)
    data += low_first(static_cast<std::uint16_t>(i % 16 < 8 ? height : -height), 2);
  return wav_bytes({}, data);
}

}  // namespace sindarin::test
