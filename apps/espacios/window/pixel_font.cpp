// Qt takes no bitmap font, so this writes a TrueType file in memory, in which each run of dots is a rectangle.
#include "espacios/window/pixel_font.hpp"

#include <QFontDatabase>
#include <bit>

#include "espacios/window/pixel_letters.hpp"

namespace sindarin::espacios {
namespace {

// In the font's units. The baseline is under the seventh row, and a blank row above keeps the lines apart.
constexpr int dot_height = 128;
constexpr int em = 8 * dot_height;
constexpr int ascent = em;
constexpr int descent = dot_height;

// Of 16 bits each, with the high byte first.
QByteArray words(std::initializer_list<qint64> values) {
  QByteArray bytes;
  for (const qint64 value : values) bytes.append(static_cast<char>(value >> 8)).append(static_cast<char>(value));
  return bytes;
}

QByteArray long_word(qint64 value) {
  return words({value >> 16, value});
}

QByteArray zero_words(qsizetype count) {
  return {2 * count, '\0'};
}

// What a binary search of that many entries starts from.
QByteArray search_words(std::size_t count, qint64 entry_size) {
  const auto power = static_cast<qint64>(std::bit_floor(count));
  return words(
      {power * entry_size, std::countr_zero(std::bit_floor(count)), (static_cast<qint64>(count) - power) * entry_size});
}

QRect bounds_of(const std::vector<QRect>& runs) {
  QRect bounds;
  for (const QRect& run : runs) bounds |= run;
  return bounds;
}

QByteArray outline_of(const std::vector<QRect>& runs, int dot_width) {
  if (runs.empty()) return {};
  const auto corners_of = [dot_width](const QRect& dots) {
    const int left = dots.x() * dot_width;
    const int right = left + (dots.width() * dot_width);
    const int top = (7 - dots.y()) * dot_height;
    const int bottom = top - (dots.height() * dot_height);
    return std::array{QPoint(left, bottom), QPoint(left, top), QPoint(right, top), QPoint(right, bottom)};
  };
  const std::array box = corners_of(bounds_of(runs));
  QByteArray head = words({std::ssize(runs), box[0].x(), box[0].y(), box[2].x(), box[2].y()});
  QByteArray on_curve;
  QByteArray across;
  QByteArray up;
  QPoint last;
  for (const QRect& run : runs) {
    for (const QPoint corner : corners_of(run)) {
      on_curve += '\1';
      across += words({corner.x() - last.x()});
      up += words({corner.y() - last.y()});
      last = corner;
    }
    head += words({on_curve.size() - 1});
  }
  return head + zero_words(1) + on_curve + across + up;
}

// Format 4, with a segment for each character.
QByteArray character_map() {
  QByteArray codes;
  QByteArray shifts;
  for (qint64 glyph = 1; const auto& [code, runs] : pixel_letters()) {
    codes += words({code});
    shifts += words({glyph++ - code});
  }
  codes += words({0xFFFF});
  shifts += words({1});
  const QByteArray body = words({0, codes.size()}) + search_words(pixel_letters().size() + 1, 2) + codes +
                          zero_words(1) + codes + shifts + zero_words(codes.size() / 2);
  return words({0, 1, 3, 1, 0, 12, 4, body.size() + 4}) + body;
}

QByteArray name_table(const QString& family) {
  const QStringList names = {family, "Regular", family, family, "Version 1.0", QString(family).remove(' ')};
  QByteArray table = words({0, names.size(), 6 + (12 * names.size())});
  QByteArray texts;
  for (qint64 id = 1; const QString& name : names) {
    table += words({3, 1, 0x409, id++, 2 * name.size(), texts.size()});
    for (const QChar letter : name) texts += words({letter.unicode()});
  }
  return table + texts;
}

std::map<QByteArray, QByteArray> font_tables(const QString& family, int dot_width) {
  const int advance = 8 * dot_width;
  const qint64 glyphs = std::ssize(pixel_letters()) + 1;
  // Glyph 0, which stands for what is missing, is blank.
  QByteArray outlines;
  QByteArray places = zero_words(4);
  QByteArray widths = words({advance, 0});
  for (const auto& [code, runs] : pixel_letters()) {
    outlines += outline_of(runs, dot_width);
    places += long_word(outlines.size());
    widths += words({advance, qint64{bounds_of(runs).x()} * dot_width});
  }
  return {{"OS/2", words({1, advance, 400, 5, 0, em / 2, em / 2, 0, 0, em / 2, em / 2, 0, em / 2, dot_height, em / 2}) +
                       zero_words(6) + long_word(3) + zero_words(6) + "NONE" +
                       words({0x40, ' ', pixel_letters().rbegin()->first, ascent, -descent, 0, ascent, descent}) +
                       long_word(1) + long_word(0)},
          {"cmap", character_map()},
          {"glyf", outlines},
          {"head", words({1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 9, em}) + zero_words(8) +
                       words({0, -descent, advance, ascent, 0, 8, 2, 1, 0})},
          {"hhea", words({1, 0, ascent, -descent, 0, advance, 0, 0, advance, 1}) + zero_words(7) + words({glyphs})},
          {"hmtx", widths},
          {"loca", places},
          {"maxp", words({1, 0, glyphs, 128, 32, 0, 0, 2}) + zero_words(8)},
          {"name", name_table(family)},
          {"post", words({3, 0, 0, 0, -descent / 2, dot_height, 0, 1}) + zero_words(8)}};
}

quint32 checksum_of(const QByteArray& bytes) {
  quint32 sum = 0;
  for (qsizetype at = 0; at < bytes.size(); ++at) sum += quint32{static_cast<quint8>(bytes[at])} << (24 - (at % 4 * 8));
  return sum;
}

QByteArray font_file(const std::map<QByteArray, QByteArray>& tables) {
  QByteArray file = words({1, 0, std::ssize(tables)}) + search_words(tables.size(), 16);
  const qsizetype start = file.size() + (16 * std::ssize(tables));
  QByteArray body;
  qsizetype head_at = 0;
  for (const auto& [tag, table] : tables) {
    if (tag == "head") head_at = start + body.size();
    file += tag + long_word(checksum_of(table)) + long_word(start + body.size()) + long_word(table.size());
    body += table.leftJustified((table.size() + 3) / 4 * 4, '\0');
  }
  file += body;
  return file.replace(head_at + 8, 4, long_word(0xB1B0AFBAU - checksum_of(file)));
}

}  // namespace

QFont pixel_font(Pitch pitch) {
  static const QStringList families = [] {
    QStringList names = {"Espacios Narrow", "Espacios Wide"};
    QFontDatabase::addApplicationFontFromData(font_file(font_tables(names[0], dot_height / 2)));
    QFontDatabase::addApplicationFontFromData(font_file(font_tables(names[1], dot_height)));
    return names;
  }();
  QFont font(families[static_cast<qsizetype>(pitch)]);
  font.setPixelSize(16);
  font.setStyleStrategy(QFont::NoAntialias);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

}  // namespace sindarin::espacios
