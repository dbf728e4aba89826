#include "language/types/character_index.hpp"

#include "base/long_work.hpp"
#include "base/text/text.hpp"

namespace sindarin {

std::size_t CharacterIndex::catch_up(std::string_view text) {
  const std::size_t added = text.size() - bytes_;
  if (starts_.empty()) starts_.reserve((added / spacing) + 1);
  in_stretches(added, [&](std::size_t /*first*/, std::size_t count) {
    for (const std::size_t end = bytes_ + count; bytes_ < end; ++bytes_) {
      if (!is_continuation_byte(text[bytes_]) && characters_++ % spacing == 0)
        starts_.push_back(static_cast<std::uint32_t>(bytes_));
    }
  });
  return added;
}

std::size_t CharacterIndex::byte_of(std::string_view text, std::size_t character) const {
  return character < characters_ ? skip_characters(text, starts_[character / spacing], character % spacing)
                                 : text.size();
}

std::size_t skip_characters(std::string_view text, std::size_t byte, std::size_t characters) {
  for (; characters > 0 && byte < text.size(); --characters) {
    do {
      ++byte;
    } while (byte < text.size() && is_continuation_byte(text[byte]));
  }
  return byte;
}

}  // namespace sindarin
