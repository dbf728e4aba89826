#include "tooling/assist/fixes.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "tooling/assist/checked_text.hpp"
#include "tooling/assist/messages.hpp"

namespace sindarin::assist {
namespace {

// Each trial is a whole check, so in a long script only the first few fixes get one. The rest move up as those are
// made.
constexpr std::size_t most_bytes_tried = std::size_t{256} * 1024;

bool is_at_place_of(const Diagnostic& mended, const Place& place) {
  const Fix& fix = *mended.fix;
  const std::size_t first = count_characters(fix.before) + 1;
  return place.file == mended.place.file && place.line == fix.line && place.column >= first &&
         place.column <= first + count_characters(fix.new_text);
}

bool was_there(const Diagnostic& error, const std::vector<Diagnostic>& earlier) {
  return std::ranges::any_of(earlier, [&](const Diagnostic& other) {
    // Those that were only counted come after all that are shown.
    if (other.place.line == 0) return true;
    return other.place.line == error.place.line && other.place.file == error.place.file &&
           other.message.english == error.message.english;
  });
}

bool proves_right(const Diagnostic& mended, ScriptText text, const Script& script) {
  std::optional<std::string> changed = apply_fix(script.source.main_file().text, *mended.fix);
  if (!changed) return false;
  text.text = *std::move(changed);
  const std::vector<Diagnostic> earlier = script.errors.diagnostics(script.source);
  try {
    Library library = make_editors_library();
    library.look_for_errors_only();
    const Script& trial = text.add_to(library);
    // An error that has a fix of its own is a second slip, which the first one hid.
    return std::ranges::all_of(trial.errors.diagnostics(trial.source), [&](const Diagnostic& error) {
      return !is_at_place_of(mended, error.place) && (error.fix || was_there(error, earlier));
    });
  } catch (const Failure&) {
    return false;  // It has grown past the limit.
  }
}

}  // namespace

Message describe_fix(const Fix& fix) {
  // Quotes round a key or a text would hide what becomes of its own.
  const bool has_quotes = (fix.old_text + fix.new_text).find_first_of("'\"") != std::string::npos;
  const auto shown = [has_quotes](std::string_view piece) {
    return has_quotes ? printable(clipped(piece, 60)) : in_quotes(piece);
  };
  return msg::change_this_to_that(shown(fix.old_text), shown(fix.new_text));
}

std::optional<std::size_t> offset_of_fix(std::string_view text, const Fix& fix) {
  std::size_t start = 0;
  for (std::size_t line = 1; line < fix.line; ++line) {
    start = text.find('\n', start);
    if (start++ == std::string_view::npos) return std::nullopt;
  }
  if (text.substr(start, text.find('\n', start) - start) != fix.before + fix.old_text + fix.after) return std::nullopt;
  return start + fix.before.size();
}

std::optional<std::string> apply_fix(std::string_view text, const Fix& fix) {
  const std::optional<std::size_t> offset = offset_of_fix(text, fix);
  if (!offset) return std::nullopt;
  return std::string(text).replace(*offset, fix.old_text.size(), fix.new_text);
}

void keep_proven_fixes(const ScriptText& text, const Script& script, std::vector<Diagnostic>& diagnostics) {
  std::size_t bytes_tried = 0;
  for (Diagnostic& diagnostic : diagnostics) {
    if (!diagnostic.fix) continue;
    const bool is_tried = diagnostic.place.file == script.source.name() && bytes_tried < most_bytes_tried;
    if (is_tried) bytes_tried += script.source.size();
    if (!is_tried || !proves_right(diagnostic, text, script)) diagnostic.fix.reset();
  }
}

}  // namespace sindarin::assist
