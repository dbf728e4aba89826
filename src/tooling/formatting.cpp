#include "tooling/formatting.hpp"

#include "base/files/source_file.hpp"
#include "language/library.hpp"
#include "language/syntax/formatter.hpp"
#include "runtime/builtins/all_builtins.hpp"
#include "wired/check/room.hpp"

namespace sindarin {

Formatted format_file(std::string_view bytes, const std::string& name, const std::string& path) {
  if (wired::is_room_path(name)) {
    const wired::Room room(name, decode_source(bytes, name));
    if (room.has_syntax_errors) return {.errors = room.errors.diagnostics(room.source)};
    return {.before = room.source.main_file().text, .after = wired::format_room(room.source, room.items)};
  }
  Library library = make_library();
  library.refuse_streams();
  const Script& script = library.add(bytes, name, path);
  if (script.has_syntax_errors) return {.errors = script.errors.diagnostics(script.source)};
  return {.before = script.source.main_file().text, .after = format(script.source, script.tree)};
}

}  // namespace sindarin
