// Pictures as another program, ImageMagick, saves them.
#include "vision/image_file.hpp"

#include <gmock/gmock.h>

#include "base/failure.hpp"
#include "base/text/words.hpp"
#include "support/process.hpp"
#include "system/files/disk_source.hpp"

namespace sindarin::test {
namespace {

using testing::HasSubstr;

class ImageFile : public testing::Test {
 protected:
  // 13 by 7, so that rows need padding; with runs, and with single pixels.
  static Image pattern(const std::vector<std::uint32_t>& colors) {
    Image image = Image::filled(13, 7, 0);
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
      image.pixels[i] = colors[(i < 40 ? i / 5 : i * i / 7) % colors.size()];
    return image;
  }

  // The bytes of the file. The last word is a format.
  std::string converted(const Image& image, const std::string& options) {
    folder.write("raw", {reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size() * 4});
    const Outcome outcome = Process(split_words("convert -size 13x7 -depth 8 bgra:raw " + options + ":-").value(),
                                    {.folder = folder.path()})
                                .wait();
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.output;
  }

  Image read(std::string_view bytes) {
    return vision::read_image(*system::disk_source(), folder.write("picture", bytes));
  }

  std::string refusal(std::string_view bytes) {
    try {
      read(bytes);
    } catch (const Failure& failure) {
      return failure.message().english + " / " + failure.hint().english;
    }
    return "accepted";
  }

  Folder folder;
  Image colored = pattern({0xFFC81E1E, 0xFF0A80FF, 0xFF000000, 0xFFFFFFFF, 0xFF123456});
  Image grey = pattern({0xFF000000, 0xFF555555, 0xFFAAAAAA, 0xFFFFFFFF});
  Image two_tone = pattern({0xFF000000, 0xFFFFFFFF});
};

TEST_F(ImageFile, EveryKindOfPngGivesItsPixels) {
  const auto expect = [this](const Image& image, int color_type, int depth) {
    for (const std::string interlace : {"none", "PNG"}) {
      const std::string bytes =
          converted(image, "-interlace " + interlace + " -define png:color-type=" + std::to_string(color_type) +
                               " -define png:bit-depth=" + std::to_string(depth) + " png");
      ASSERT_GT(bytes.size(), 28U);
      EXPECT_EQ(std::tuple(+bytes[24], +bytes[25], bytes[28] == 1), std::tuple(depth, color_type, interlace == "PNG"));
      EXPECT_EQ(read(bytes), image) << color_type << " " << depth;
    }
  };
  expect(two_tone, 0, 1);
  for (const int depth : {2, 4, 8, 16}) expect(grey, 0, depth);
  for (const int depth : {4, 8}) expect(colored, 3, depth);
  for (const int depth : {8, 16}) {
    expect(colored, 2, depth);
    expect(pattern({0xFF333333, 0x80777777, 0}), 4, depth);
    expect(pattern({0xFFC81E1E, 0x800A80FF, 0}), 6, depth);
  }
  const Image with_holes = pattern({0xFFC81E1E, 0xFF0A80FF, 0});
  for (const std::string format : {"png8", "png24"})
    EXPECT_EQ(read(converted(with_holes, format)), with_holes) << format;
}

TEST_F(ImageFile, EveryKindOfBmpGivesItsPixels) {
  const auto expect = [this](const Image& image, const std::string& options, int bits, int compression) {
    const std::string bytes = converted(image, options);
    ASSERT_GT(bytes.size(), 30U);
    const bool is_os2 = bytes[14] == 12;
    EXPECT_EQ(std::pair(+bytes[is_os2 ? 24 : 28], is_os2 ? 0 : +bytes[30]), std::pair(bits, compression)) << options;
    EXPECT_EQ(read(bytes), image) << options;
  };
  for (const std::string version : {" bmp2", " bmp3", " bmp"}) {
    expect(colored, "-alpha off -type truecolor" + version, 24, 0);
    expect(colored, "-alpha off -type palette -compress none" + version, 4, 0);
    expect(two_tone, "-alpha off -type bilevel" + version, 1, 0);
  }
  expect(colored, "-alpha off -type palette -compress rle bmp3", 8, 1);
  expect(pattern({0xFFC81E1E, 0x800A80FF, 0}), "bmp", 32, 3);
  const Image primaries = pattern({0xFFFF0000, 0xFF00FF00, 0xFF0000FF});
  for (const std::string subtype : {"RGB565", "RGB555"})
    expect(primaries, "-alpha off -type truecolor -define bmp:subtype=" + subtype + " bmp", 16, 3);
}

std::string bmp(int width, int height, int bits, int compression, const std::string& palette,
                const std::string& pixels) {
  const std::array fields = {
      0, 0, 54 + static_cast<int>(palette.size()), 40, width, height, 1 | (bits << 16), compression, 0, 0, 0, 0, 0};
  return "BM" + std::string(reinterpret_cast<const char*>(fields.data()), sizeof fields) + palette + pixels;
}

TEST_F(ImageFile, BmpsThatImageMagickDoesNotWrite) {
  using namespace std::string_literals;
  EXPECT_THAT(read(bmp(1, -2, 32, 0, "", "\1\2\3\0\4\5\6\0"s)).pixels, testing::ElementsAre(0xFF030201, 0xFF060504));
  // Four-bit runs: a run of two colours, a literal stretch, and a skip.
  EXPECT_THAT(
      read(bmp(8, 1, 4, 2, "\1\0\0\0\2\0\0\0"s, "\3\x01\0\3\x11\x00\0\2\1\0\1\x10\0\1"s)).pixels,
      testing::ElementsAre(opaque + 1, opaque + 2, opaque + 1, opaque + 2, opaque + 2, opaque + 1, 0, opaque + 2));
  EXPECT_THAT(refusal(bmp(1, 1, 8, 0, "\1\0\0\0"s, "\7\0\0\0"s)), HasSubstr("palette lacks"));
  EXPECT_THAT(refusal(bmp(1, 1, 24, 5, "", "1234")), HasSubstr("rare kind"));
}

TEST_F(ImageFile, AFileCutAnywhereIsRefused) {
  for (const std::string options :
       {"png", "-alpha off -type truecolor bmp3", "-alpha off -type palette -compress rle bmp3"}) {
    const std::string bytes = converted(colored, options);
    for (std::size_t size = 0; size + 4 < bytes.size(); ++size)
      EXPECT_THAT(refusal(bytes.substr(0, size)), HasSubstr(size < 8 ? "picture" : "damaged or cut short"))
          << options << size;
  }
}

TEST_F(ImageFile, ABmpWithAnyByteChangedIsReadOrRefused) {
  int refused = 0;
  for (const std::string options : {"bmp", "-alpha off -type palette -compress rle bmp3"}) {
    const std::string whole = converted(colored, options);
    for (std::size_t at = 0; at < whole.size(); ++at) {
      std::string bytes = whole;
      bytes[at] = static_cast<char>(~bytes[at]);
      refused += refusal(bytes) != "accepted" ? 1 : 0;
    }
  }
  EXPECT_GT(refused, 20);
}

TEST_F(ImageFile, OversizedAndForeignFilesAreNamedAsSuch) {
  EXPECT_THAT(refusal(bmp(16'385, 1, 24, 0, "", "")), HasSubstr("16385×1; the limit"));
  EXPECT_THAT(refusal(bmp(8001, -8000, 24, 0, "", "")), HasSubstr("8001×8000; the limit"));
  EXPECT_THAT(refusal(bmp(8000, 8000, 24, 0, "", "")), HasSubstr("ends too soon"));
  EXPECT_THAT(refusal(converted(colored, "jpg")), HasSubstr("it is a JPEG"));
}

TEST_F(ImageFile, AnotherProgramReadsWhatIsWritten) {
  folder.write("ours.png", vision::encode_png(colored.view()));
  const Outcome outcome = Process({"convert", "ours.png", "-depth", "8", "bgra:-"}, {.folder = folder.path()}).wait();
  EXPECT_EQ(outcome.output,
            std::string(reinterpret_cast<const char*>(colored.pixels.data()), colored.pixels.size() * 4));
}

TEST_F(ImageFile, TransparencyCanBeKept) {
  const Image picture{.width = 3, .height = 1, .pixels = {0xFF102030, 0, 0x80405060}};
  folder.write("ours.png", vision::encode_png_with_alpha(picture));
  const Outcome outcome = Process({"convert", "ours.png", "-depth", "8", "bgra:-"}, {.folder = folder.path()}).wait();
  EXPECT_EQ(outcome.output, std::string(reinterpret_cast<const char*>(picture.pixels.data()), 12));
}

}  // namespace
}  // namespace sindarin::test
