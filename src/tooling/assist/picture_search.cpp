#include "tooling/assist/picture_search.hpp"

#include "base/text/text.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::assist {

std::string tuning_name(const std::string& picture, PictureSearch::Kind kind) {
  return picture + (kind == PictureSearch::Kind::Exact ? "_tolerance" : "_likeness");
}

std::string search_call(const std::string& picture, PictureSearch::Kind kind, bool has_tuning) {
  return (kind == PictureSearch::Kind::Exact ? "find(" : "find_like(") + picture +
         (has_tuning ? ", screen(), " + tuning_name(picture, kind) : "") + ")";
}

std::string frames_from(std::span<const std::string> paths) {
  std::string items;
  for (const std::string& path : paths) add_to_list(items, image_from(path), ", ");
  return paths.size() == 1 ? items : "{" + items + "}";
}

}  // namespace sindarin::assist
