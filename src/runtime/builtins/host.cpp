#include "runtime/builtins/host.hpp"

#include <algorithm>

#include "base/files/files.hpp"
#include "base/text/text.hpp"
#include "language/script_path.hpp"
#include "runtime/attachment/messages.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {

std::string without_zero(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) throw Failure(msg::text_has_zero());
  return std::string(text);
}

std::filesystem::path Host::path_of(native::Name written) const {
  std::string path = without_zero(written);
  if (std::optional<std::filesystem::path> moved = services.library.files()->moved_file(script_folder(), path))
    return *std::move(moved);
  std::ranges::replace(path, '\\', '/');
  return path.empty() ? std::filesystem::path() : path_from(script_folder(), path);
}

std::optional<std::filesystem::path> Host::find_file(native::Name written) const {
  return find_script(*services.library.files(), script_folder(), std::string(written));
}

std::filesystem::path Host::place_to_write(native::Name written) const {
  const FileSource& files = *services.library.files();
  const std::filesystem::path path = path_of(written);
  if (services.storage.stores()) files.prepare_to_write(path);
  return files.disk_path_of(path);
}

std::filesystem::path Host::folder_for_programs() const {
  const FileSource& files = *services.library.files();
  if (services.storage.stores()) files.prepare_for_programs(script_folder());
  return files.disk_path_of(script_folder());
}

Region Host::area_of(const WindowInfo& window) const {
  if (const std::optional<Region> area = services.desktop.windows.client_area(window.id)) return *area;
  throw Failure(msg::window_closed(in_quotes(window.title)));
}

std::uint8_t channel_tolerance(std::optional<std::int64_t> given) {
  const std::int64_t tolerance = given.value_or(0);
  if (tolerance < 0) throw Failure(msg::bad_tolerance(tolerance));
  return static_cast<std::uint8_t>(std::min<std::int64_t>(tolerance, 255));
}

native::TextList to_list(const std::vector<std::string>& texts) {
  const Shared list = Shared::make_list(Type::String);
  Stint stint;
  for (const std::string& text : texts) {
    list.list().push(Shared::make_text(text));
    stint.add(text.size() + (4 * bytes_per_item));
  }
  return {list};
}

}  // namespace sindarin
