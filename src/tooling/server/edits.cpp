// The requests whose answers are places, and changes that the editor is to make there.
#include <algorithm>

#include "base/files/source_file.hpp"
#include "base/text/encoding.hpp"
#include "language/syntax/formatter.hpp"
#include "system/files/disk_source.hpp"
#include "tooling/assist/fixes.hpp"
#include "tooling/assist/rename.hpp"
#include "tooling/server/messages.hpp"
#include "tooling/server/protocol.hpp"
#include "tooling/server/uri.hpp"

namespace sindarin::server {
namespace {

// The file of some spots, as the editor knows it.
struct SpotFile {
  SpotFile(const Question& question, const std::string& file)
      : open(file == question.document.path ? &question.document : question.documents.of_file(file)),
        uri(open != nullptr ? open->uri : uri_of_path(file)) {}

  [[nodiscard]] Range range_of(const assist::Spot& spot) const {
    const std::uint32_t column = spot.column + (open != nullptr ? open->units_before_line(spot.line) : 0);
    return {{spot.line, column}, {spot.line, column + spot.length}};
  }

  const Document* open;
  std::string uri;
};

void for_each_spot(const Question& question, std::span<const assist::Spot> spots,
                   const std::function<void(const SpotFile&, const assist::Spot&)>& visit) {
  std::optional<SpotFile> file;
  for (std::size_t i = 0; i < spots.size(); ++i) {
    if (i == 0 || spots[i].file != spots[i - 1].file) file.emplace(question, spots[i].file);
    visit(*file, spots[i]);
  }
}

Json locations_of(const Question& question, std::span<const assist::Spot> spots) {
  Json locations = Json::array();
  for_each_spot(question, spots, [&locations](const SpotFile& file, const assist::Spot& spot) {
    Json& location = locations.emplace_back();
    location["uri"] = file.uri;
    location["range"] = file.range_of(spot);
  });
  return locations;
}

Json text_edit(Range range, std::string_view text) {
  Json edit;
  edit["range"] = range;
  edit["newText"] = text;
  return edit;
}

bool has_lone_return(std::string_view bytes) {
  const TextStyle style{.encoding = style_of(bytes).encoding};
  const std::string cr = encode_text("\r", style, false);
  const std::string crlf = encode_text("\r\n", style, false);
  for (std::size_t at = bytes.find(cr); at != std::string_view::npos; at = bytes.find(cr, at + 1)) {
    if (at % cr.size() == 0 && !bytes.substr(at).starts_with(crlf)) return true;
  }
  return false;
}

// The editor reads a closed file itself, and Neovim starts no line at a lone CR.
void require_plain_line_ends(const Question& question, std::span<const assist::Spot> spots) {
  for (std::size_t i = 0; i < spots.size(); ++i) {
    const std::string& file = spots[i].file;
    if ((i > 0 && file == spots[i - 1].file) || SpotFile(question, file).open != nullptr) continue;
    if (has_lone_return(read_source(*system::disk_source()->open(file), file)))
      throw Failure(msg::rename_meets_lone_returns(in_quotes(std::filesystem::path(file).filename().string())));
  }
}

// The editor shows the caution, and asks before it changes anything.
Json edit_to_confirm(const Question& question, const assist::Renaming& renaming, const std::string& name) {
  constexpr std::string_view id = "caution";
  Json changes = Json::array();
  for_each_spot(question, renaming.spots, [&](const SpotFile& file, const assist::Spot& spot) {
    if (changes.empty() || changes.back()["textDocument"]["uri"] != file.uri) {
      changes.emplace_back()["textDocument"] = {{"uri", file.uri},
                                                {"version", file.open != nullptr ? Json(file.open->version) : Json()}};
    }
    changes.back()["edits"].emplace_back(text_edit(file.range_of(spot), name))["annotationId"] = id;
  });
  const Language language = question.editor.language;
  Json edit;
  edit["documentChanges"] = std::move(changes);
  edit["changeAnnotations"][std::string(id)] = {{"label", msg::rename_touches_data().in(language)},
                                                {"description", renaming.caution.in(language)},
                                                {"needsConfirmation", true}};
  return edit;
}

// Without the whole lines that both begin and end with, so that the cursor and marks there stay where they are.
Span changed_lines(std::string_view before, std::string_view& after) {
  const auto alike = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  const std::size_t start = before.substr(0, alike).rfind('\n') + 1;
  before.remove_prefix(start);
  after.remove_prefix(start);
  std::size_t tail = 0;
  while (tail < std::min(before.size(), after.size()) &&
         before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
    ++tail;
  const std::size_t line_end = before.find('\n', before.size() - tail);
  const std::size_t kept = line_end == std::string_view::npos ? 0 : before.size() - line_end;
  after.remove_suffix(kept);
  return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(start + before.size() - kept)};
}

std::string_view first_line_end(std::string_view text) {
  const std::size_t end = text.find_first_of("\r\n");
  if (end == std::string_view::npos || text[end] == '\n') return "\n";
  return text.substr(end, 2) == "\r\n" ? "\r\n" : "\r";
}

bool wants_fixes(const Json& parameters) {
  const Json::json_pointer only("/context/only");
  if (!parameters.contains(only) || !parameters.at(only).is_array()) return true;
  return std::ranges::any_of(parameters.at(only), [](const Json& kind) { return kind == "quickfix"; });
}

}  // namespace

Json answer_definition(const Question& question) {
  const std::optional<assist::Spot> spot =
      assist::definition_at(question.text(), question.offset(), question.documents.folders);
  return spot ? locations_of(question, {&*spot, 1}) : Json();
}

Json answer_references(const Question& question) {
  std::vector<assist::Spot> spots =
      assist::references_at(question.text(), question.offset(), question.documents.folders);
  if (!question.parameters.value(Json::json_pointer("/context/includeDeclaration"), true))
    std::erase_if(spots, [](const assist::Spot& spot) { return spot.is_declaration; });
  return locations_of(question, spots);
}

Json answer_prepare_rename(const Question& question) {
  const assist::Spot spot = assist::name_to_rename(question.text(), question.offset(), question.documents.folders);
  return {{"range", question.document.range_of(spot.span)}, {"placeholder", question.text().source()->text(spot.span)}};
}

Json answer_rename(const Question& question) {
  const std::string name(trim(question.parameters.at("newName").get_ref<const std::string&>()));
  const assist::Renaming renaming =
      assist::rename_at(question.text(), question.offset(), name, question.documents.folders);
  require_plain_line_ends(question, renaming.spots);
  if (!renaming.caution.empty()) {
    if (question.editor.confirms_edits) return edit_to_confirm(question, renaming, name);
    question.warn(renaming.caution);
  }
  Json edit;
  Json& changes = edit["changes"];
  for_each_spot(question, renaming.spots, [&](const SpotFile& file, const assist::Spot& spot) {
    changes[file.uri].push_back(text_edit(file.range_of(spot), name));
  });
  return edit;
}

Json answer_formatting(const Question& question) {
  const Script* const script = question.text().script();
  const wired::Room* const room = question.text().room();
  // Its errors are on show already, and many editors format at every save.
  if (script != nullptr ? script->has_syntax_errors : room->has_syntax_errors) return nullptr;
  const std::string& before = question.text().source()->main_file().text;
  const std::string formatted =
      script != nullptr ? format(script->source, script->tree) : wired::format_room(room->source, room->items);
  if (formatted == before) return Json::array();
  std::string_view after = formatted;
  const Range range = question.document.range_of(changed_lines(before, after));
  return Json::array(
      {text_edit(range, encode_text(after, {.line_end = first_line_end(question.document.text)}, false))});
}

Json answer_code_actions(const Question& question) {
  const auto range = question.parameters.at("range").get<Range>();
  const assist::CheckedText& text = question.text();
  Json actions = Json::array();
  if (text.script() == nullptr || !wants_fixes(question.parameters)) return actions;
  std::vector<Diagnostic> faults;
  std::ranges::copy_if(text.diagnostics(), std::back_inserter(faults), [&](const Diagnostic& fault) {
    return fault.fix && is_own(question.document, fault) && fault.place.line > range.start.line &&
           fault.place.line - 1 <= range.end.line;
  });
  assist::keep_proven_fixes(text.written(), *text.script(), faults);
  for (const Diagnostic& fault : faults) {
    if (!fault.fix) continue;
    const auto begin = static_cast<std::uint32_t>(*assist::offset_of_fix(text.source()->main_file().text, *fault.fix));
    const Span span{begin, begin + static_cast<std::uint32_t>(fault.fix->old_text.size())};
    Json& action = actions.emplace_back(Json{{"title", assist::describe_fix(*fault.fix).in(question.editor.language)},
                                             {"kind", "quickfix"},
                                             {"isPreferred", true}});
    action["diagnostics"].push_back(own_report(question.document, fault, question.editor.language));
    action["edit"]["changes"][question.document.uri].push_back(
        text_edit(question.document.range_of(span), fault.fix->new_text));
  }
  return actions;
}

}  // namespace sindarin::server
