#include "runtime/builtins/host.hpp"

#include <algorithm>

#include "base/files/files.hpp"
#include "runtime/builtins/messages.hpp"
#include "system/files/writing.hpp"

namespace sindarin {

std::string without_zero(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) throw Failure(msg::text_has_zero());
  return std::string(text);
}

std::filesystem::path Host::path_of(native::Name written) const {
  std::string path = without_zero(written);
  std::ranges::replace(path, '\\', '/');
  return path.empty() ? std::filesystem::path() : path_from(script_folder(), path);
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

std::span<const Builtin> all_builtins() {
  static const std::vector<Builtin> builtins = [] {
    std::vector<Builtin> all;
    declare_number_builtins({all, Group::Numbers});
    declare_text_builtins({all, Group::Text});
    declare_list_builtins({all, Group::Lists});
    declare_time_builtins({all, Group::Time});
    declare_input_state_builtins({all, Group::InputState});
    declare_screen_builtins({all, Group::Screen});
    declare_window_builtins({all, Group::Windows});
    declare_outside_builtins({all, Group::Outside});
    declare_room_builtins({all, Group::Rooms});
    declare_test_builtins({all, Group::Tests});
    return all;
  }();
  return builtins;
}

Library make_library(CompileOptions options) {
  Library library(all_builtins(), options);
  library.prepare_files_with(system::finish_interrupted_write);
  return library;
}

}  // namespace sindarin
