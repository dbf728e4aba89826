#include "vision/png_file.hpp"

#include <png.h>

#include <bit>
#include <csetjmp>
#include <string>

#include "base/catalogue/files.hpp"
#include "base/failure.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace sindarin {
namespace {

constexpr int signature_size = 8;

// libpng reports errors by longjmp, so the functions that call setjmp hold nothing that needs destroying.
class PngReader {
 public:
  explicit PngReader(std::FILE* file)
      : png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, &error_, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_init_io(png_, file);
    png_set_sig_bytes(png_, signature_size);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  bool read_size(Image& image) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_read_info(png_, info_);
    image.width = png_get_image_width(png_, info_);
    image.height = png_get_image_height(png_, info_);
    return true;
  }

  bool read_pixels(Image& image) {
    static_assert(std::endian::native == std::endian::little, "0xAARRGGBB is read as the bytes B, G, R, A");
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    png_set_bgr(png_);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    for (int pass = 0; pass < passes; ++pass) {
      for (std::int64_t row = 0; row < image.height; ++row) {
        png_read_row(png_, reinterpret_cast<png_bytep>(image.pixels.data() + (row * image.width)), nullptr);
      }
    }
    png_read_end(png_, nullptr);
    return true;
  }

  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  static void on_error(png_structp png, png_const_charp reason) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = reason;
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*reason*/) {}

  std::string error_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Image read_png(const std::filesystem::path& path) {
  const std::string name = in_quotes(path.string());
  const File file = open_to_read(path);
  if (read_bytes(file.get(), path.string(), signature_size) != "\x89PNG\r\n\x1A\n") throw Failure(msg::not_a_png(name));

  PngReader reader(file.get());
  Image image;
  if (!reader.read_size(image)) throw Failure(msg::damaged_png(name, reader.error()));
  const auto width = static_cast<std::size_t>(image.width);
  const auto height = static_cast<std::size_t>(image.height);
  if (width > limits::image_side || height > limits::image_side || width * height > limits::image_pixels) {
    throw Failure(msg::image_too_large(name, width, height));
  }
  image.pixels.resize(width * height);
  if (!reader.read_pixels(image)) throw Failure(msg::damaged_png(name, reader.error()));
  return image;
}

}  // namespace sindarin
