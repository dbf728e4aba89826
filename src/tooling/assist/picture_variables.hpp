// Variables that hold pictures from files: what a script has, and how to give it others.
#pragma once

#include "tooling/assist/picture_search.hpp"
#include "tooling/assist/variables.hpp"

namespace sindarin::assist {

// The file that a script in that folder means. If there is none, or case alone tells two apart, the plain path.
std::string file_meant_by(const std::string& folder, const std::string& written);

// The paths as they are written. Empty unless its value is made of nothing but `image("...")`.
std::vector<std::string> frames_of(const CheckedText& text, const std::string& name);
// As the Number beside it tells, or else the script's calls.
PictureSearch search_of(const CheckedText& text, const std::string& name);

// Also declares the search's Number, and has the script's searches for that picture use it, except those that give a
// number of their own. Throws a Failure if a name will not do.
void set_picture(ScriptChange& change, const CheckedText& text, const std::string& name,
                 std::span<const std::string> paths, const PictureSearch& search);
// "Location bandage_place = find(bandage)" at the end, where any `attach` has been run, unless there is one already.
void add_finding_line(ScriptChange& change, const CheckedText& text, const std::string& name,
                      const PictureSearch& search);

struct FontSample {
  std::string path;
  std::string text;

  friend bool operator==(const FontSample&, const FontSample&) = default;
};
std::string font_from(std::span<const FontSample> samples);
// Empty unless its value is as `font_from` writes it.
std::vector<FontSample> samples_of(const CheckedText& text, const std::string& name);

// Each `image("...")` in a line, with the path that it gives.
std::vector<std::pair<Span, std::string>> pictures_in(const Line& line);

}  // namespace sindarin::assist
