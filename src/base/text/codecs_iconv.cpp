#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <vector>

#include "base/failure.hpp"
#include "base/text/codecs.hpp"
#include "base/text/messages.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

// Opening one loads a library, so each is kept. None of these encodings has a state.
class Converter {
 public:
  Converter(const char* from, const char* to) : state_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(state_) == -1) throw Failure(msg::no_converter(from, to));
  }
  ~Converter() { iconv_close(state_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  // Moves all that it can from the start of `rest` to the end of `result`. False if something is left.
  bool convert(std::string_view& rest, std::string& result) {
    for (bool is_full = true; is_full && !rest.empty();) {
      char* in = const_cast<char*>(rest.data());  // iconv only reads it.
      char* out = buffer_.data();
      std::size_t in_left = rest.size();
      std::size_t out_left = buffer_.size();
      is_full = iconv(state_, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) && errno == E2BIG;
      result.append(buffer_.data(), out);
      rest.remove_prefix(rest.size() - in_left);
    }
    return rest.empty();
  }

 private:
  iconv_t state_;
  std::vector<char> buffer_ = std::vector<char>(65'536);
};

struct Utf16Converters {
  explicit Utf16Converters(const char* name) : from(name, "UTF-8"), to("UTF-8", name) {}
  Converter from;
  Converter to;
};

Utf16Converters& utf16_converters(std::endian order) {
  thread_local Utf16Converters big("UTF-16BE");
  thread_local Utf16Converters little("UTF-16LE");
  return order == std::endian::big ? big : little;
}

}  // namespace

std::optional<std::string> from_utf16(std::string_view bytes, std::endian order) {
  std::string text;
  if (!utf16_converters(order).from.convert(bytes, text)) return std::nullopt;
  return text;
}

std::string to_utf16(std::string_view text, std::endian order) {
  std::string bytes;
  utf16_converters(order).to.convert(text, bytes);
  return bytes;
}

std::string from_windows_1252(std::string_view bytes) {
  std::string text;
  thread_local Converter converter("CP1252", "UTF-8");
  for (; !converter.convert(bytes, text); bytes.remove_prefix(1))
    append_utf8(text, static_cast<unsigned char>(bytes.front()));
  return text;
}

std::string to_windows_1252(std::string_view text) {
  std::string bytes;
  thread_local Converter converter("UTF-8", "CP1252");
  // In UTF-8, those five are 0xC2 and their own byte.
  for (; !converter.convert(text, bytes) && text.starts_with('\xC2'); text.remove_prefix(2)) bytes += text.at(1);
  return bytes;
}

}  // namespace sindarin
