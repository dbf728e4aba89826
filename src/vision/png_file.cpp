#include <algorithm>
#include <bit>
#include <csetjmp>
#include <exception>
#include <string>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "vision/decoders.hpp"
#include "vision/image_file.hpp"
#include "vision/libpng.hpp"
#include "vision/messages.hpp"

namespace sindarin::vision {
namespace {

std::jmp_buf& jump_point(png_structp png) {
  return *libpng().set_longjmp_fn(png, std::longjmp, sizeof(std::jmp_buf));
}

// libpng reports errors by longjmp, so the functions that call setjmp hold nothing that needs destroying.
class PngReader {
 public:
  explicit PngReader(FileReader& file)
      : file_(file),
        png_(libpng().create_read_struct(PNG_LIBPNG_VER_STRING, &error_, on_error, on_warning)),
        info_(libpng().create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    libpng().set_read_fn(png_, this, on_read);
    libpng().set_sig_bytes(png_, png_signature.size());
    libpng().set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  ~PngReader() { libpng().destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  bool read_size(Image& image) {
    if (setjmp(jump_point(png_)) != 0) return false;
    libpng().read_info(png_, info_);
    image.width = libpng().get_image_width(png_, info_);
    image.height = libpng().get_image_height(png_, info_);
    return true;
  }

  bool read_pixels(Image& image) {
    static_assert(std::endian::native == std::endian::little, "0xAARRGGBB is read as the bytes B, G, R, A");
    if (setjmp(jump_point(png_)) != 0) return false;
    libpng().set_expand(png_);
    libpng().set_scale_16(png_);
    libpng().set_gray_to_rgb(png_);
    libpng().set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    libpng().set_bgr(png_);
    const int passes = libpng().set_interlace_handling(png_);
    libpng().read_update_info(png_, info_);
    for (int pass = 0; pass < passes; ++pass) {
      for (std::int64_t row = 0; row < image.height; ++row) {
        libpng().read_row(png_, reinterpret_cast<png_bytep>(image.pixels.data() + (row * image.width)), nullptr);
      }
    }
    libpng().read_end(png_, nullptr);
    return true;
  }

  [[noreturn]] void fail(const std::string& name) const {
    if (reading_error_) std::rethrow_exception(reading_error_);
    throw Failure(msg::damaged_image(in_quotes(name), error_));
  }

 private:
  // No exception may pass through libpng.
  bool fill(png_bytep bytes, std::size_t count) noexcept {
    try {
      const std::string read = file_.read(count);
      std::ranges::copy(read, bytes);
      return read.size() == count;
    } catch (...) {
      reading_error_ = std::current_exception();
      return false;
    }
  }
  static void on_read(png_structp png, png_bytep bytes, std::size_t count) {
    if (!static_cast<PngReader*>(libpng().get_io_ptr(png))->fill(bytes, count)) libpng().error(png, "Read Error");
  }
  static void on_error(png_structp png, png_const_charp reason) {
    *static_cast<std::string*>(libpng().get_error_ptr(png)) = reason;
    libpng().longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*reason*/) {}

  FileReader& file_;
  std::exception_ptr reading_error_;
  std::string error_;
  png_structp png_;
  png_infop info_;
};

// Only a lack of memory can make it fail.
class PngWriter {
 public:
  PngWriter()
      : png_(libpng().create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr)),
        info_(libpng().create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    libpng().set_write_fn(png_, &bytes_, on_bytes, [](png_structp) {});
  }
  ~PngWriter() { libpng().destroy_write_struct(&png_, &info_); }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;

  bool write_header(ImageView picture, bool has_alpha) {
    if (setjmp(jump_point(png_)) != 0) return false;
    libpng().set_IHDR(png_, info_, static_cast<png_uint_32>(picture.width), static_cast<png_uint_32>(picture.height), 8,
                      has_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                      PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // The macro waits for this, so speed counts for more than size.
    libpng().set_compression_level(png_, 2);
    libpng().set_filter(png_, 0, PNG_FILTER_SUB);
    libpng().write_info(png_, info_);
    if (!has_alpha) libpng().set_filler(png_, 0, PNG_FILLER_AFTER);
    libpng().set_bgr(png_);
    return true;
  }

  bool write_row(const std::uint32_t* pixels) {
    if (setjmp(jump_point(png_)) != 0) return false;
    libpng().write_row(png_, reinterpret_cast<png_const_bytep>(pixels));
    return true;
  }

  bool write_end() {
    if (setjmp(jump_point(png_)) != 0) return false;
    libpng().write_end(png_, nullptr);
    return true;
  }

  std::string& bytes() { return bytes_; }

 private:
  static void on_bytes(png_structp png, png_bytep data, std::size_t size) {
    static_cast<std::string*>(libpng().get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
  }

  std::string bytes_;
  png_structp png_;
  png_infop info_;
};

std::string png_of(ImageView picture, bool has_alpha) {
  PngWriter writer;
  bool is_fine = writer.write_header(picture, has_alpha);
  for (std::int64_t y = 0; is_fine && y < picture.height; ++y) {
    check_for_stop();
    is_fine = writer.write_row(picture.row(y));
  }
  if (!is_fine || !writer.write_end()) throw std::bad_alloc();
  return std::move(writer.bytes());
}

}  // namespace

Image decode_png(FileReader& file, const std::string& name) {
  PngReader reader(file);
  Image image;
  if (!reader.read_size(image)) reader.fail(name);
  require_image_size(image.width, image.height, name);
  image = Image::filled(image.width, image.height, 0);
  if (!reader.read_pixels(image)) reader.fail(name);
  return image;
}

std::string encode_png(ImageView picture) {
  return png_of(picture, false);
}

std::string encode_png_with_alpha(const Image& picture) {
  return png_of(picture.view(), !std::ranges::all_of(picture.pixels, is_opaque));
}

}  // namespace sindarin::vision
