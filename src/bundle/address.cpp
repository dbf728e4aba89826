#include "bundle/address.hpp"

#include <array>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "bundle/bundle.hpp"
#include "bundle/cargo.hpp"

namespace sindarin::bundle {
namespace {

namespace fs = std::filesystem;

// Paths are cut as text here, since MinGW loses the start of a \\server\share that it takes apart.
using PathText = std::basic_string_view<fs::path::value_type>;
constexpr std::array<fs::path::value_type, 2> separator_list = {'/', fs::path::preferred_separator};
constexpr PathText separators(separator_list.data(), separator_list.size());
constexpr std::array<fs::path::value_type, 2> two_dots = {'.', '.'};

bool is_bundle_file(const fs::path& file, fs::file_status status) {
  if (has_bundle_extension(file)) return true;
  const bool may_be_program = !file.has_extension() || in_lower_case(file.extension().string()) == ".exe" ||
                              (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
  return may_be_program && find_cargo(file, Cargo::Bundle);
}

}  // namespace

bool has_bundle_extension(const fs::path& path) {
  const auto has_it = [](const fs::path& name) { return in_lower_case(name.extension().string()) == extension; };
  return has_it(path) || (!path.has_extension() && has_it(link_followed(path)));
}

std::optional<Address> address_in(const fs::path& bundle, const fs::path& path) {
  if (!PathText(path.native()).starts_with(bundle.native())) return std::nullopt;
  const PathText rest = PathText(path.native()).substr(bundle.native().size());
  const std::size_t start = std::min(rest.find_first_not_of(separators), rest.size());
  if (start == 0 && !rest.empty()) return std::nullopt;
  if (start == rest.size() && start > 0) return Address{.bundle = bundle, .rest = "."};
  return Address{.bundle = bundle, .rest = rest.substr(start)};
}

std::optional<Address> find_address(const fs::path& path) {
  std::optional<Address> outermost;
  for (PathText start = path.native(); !start.empty();) {
    std::error_code ignored;
    const fs::path place(start);
    const fs::file_status status = fs::status(place, ignored);
    const bool ends_in_name = separators.find(start.back()) == PathText::npos && place.filename() != ".";
    if (ends_in_name && is_regular_file(status) && is_bundle_file(place, status)) outermost = address_in(place, path);
    // Windows finds "a.sdz/../b" without asking whether "a.sdz" is a folder.
    if (ends_in_name && exists(status) && start.find(PathText(two_dots.data(), two_dots.size())) == PathText::npos)
      break;
    const std::size_t cut = start.find_last_of(separators);
    start = start.substr(0, cut == PathText::npos ? 0 : cut);
  }
  return outermost;
}

}  // namespace sindarin::bundle
