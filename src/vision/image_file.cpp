#include "vision/image_file.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "vision/decoders.hpp"
#include "vision/messages.hpp"

namespace sindarin::vision {

void require_image_size(std::int64_t width, std::int64_t height, const std::string& name) {
  constexpr auto longest = static_cast<std::int64_t>(limits::image_side);
  if (width > longest || height > longest || width * height > static_cast<std::int64_t>(limits::image_pixels))
    throw Failure(msg::image_too_large(in_quotes(name), width, height));
}

Image read_image(const FileSource& files, const std::filesystem::path& path) {
  const std::string name = path.string();
  // Opening a pipe could wait for ever, and hold up a stop.
  if (files.kind_of(path) == FileSource::Kind::Stream) throw Failure(msg::not_an_image(in_quotes(name)));
  const std::unique_ptr<FileReader> file = files.open(path);
  const std::string start = file->read(png_signature.size());
  if (start == png_signature) return decode_png(*file, name);
  if (start.starts_with("BM")) return decode_bmp(*file, start, name);
  throw Failure(msg::not_an_image(in_quotes(name)), start.starts_with("\xFF\xD8") ? msg::jpeg_is_inexact() : Message{});
}

}  // namespace sindarin::vision
