#pragma once

#include <cstdint>
#include <string>

namespace sindarin::test {

struct WavShape {
  unsigned tag = 1;
  unsigned channels = 1;
  unsigned rate = 8000;
  unsigned bits = 16;
};

std::string low_first(std::uint64_t number, unsigned bytes);
// `between` goes after the format and before the data.
std::string wav_bytes(const WavShape& shape, const std::string& data, const std::string& between = "");
// Of one channel, which swings between plus and minus that height.
std::string square_wave(unsigned milliseconds, std::int16_t height);

}  // namespace sindarin::test
