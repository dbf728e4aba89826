#include "base/files/source_file.hpp"

#include "base/errand.hpp"
#include "base/failure.hpp"
#include "base/files/files.hpp"
#include "base/files/messages.hpp"
#include "base/limits.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace sindarin {
namespace {

void require_source_size(std::string_view bytes, const std::string& name) {
  if (bytes.size() > limits::source_bytes) throw Failure(msg::source_too_large(in_quotes(name)));
}

}  // namespace

std::string read_source(std::FILE* stream, const std::string& name) {
  std::string bytes = read_bytes(stream, name, limits::source_bytes + 1);
  require_source_size(bytes, name);
  return bytes;
}

std::string read_source(FileReader& file, const std::string& name) {
  std::string bytes = file.read(limits::source_bytes + 1);
  require_source_size(bytes, name);
  return bytes;
}

std::string decode_source(std::string_view bytes, const std::string& name) {
  require_source_size(bytes, name);
  return on_joined_errand([&] { return decode_text_file(bytes, name); });
}

}  // namespace sindarin
