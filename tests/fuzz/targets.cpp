#include "fuzz/targets.hpp"
#include "base/values/literal.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/text/csv.hpp"
#include "base/text/encoding.hpp"
#include "base/text/json_string.hpp"
#include "base/text/text.hpp"
#include "bundle/entry_name.hpp"
#include "bundle/open_bundle.hpp"
#include "bundle/zip.hpp"
#include "desktop/x11/windows/compound_text.hpp"
#include "espacios/notation.hpp"
#include "espacios/records.hpp"
#include "language/data/json.hpp"
#include "language/types/record.hpp"
#include "runtime/face/wav_file.hpp"
#include "runtime/storage/stored_value.hpp"
#include "support/files.hpp"
#include "support/simulation.hpp"
#include "system/files/disk_source.hpp"
#include "tooling/formatting.hpp"
#include "tooling/server/server.hpp"
#include "vision/image_file.hpp"
#include "wired/check/room.hpp"

namespace sindarin::test {
namespace {

void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

std::string as_file(const std::string& name, std::string_view bytes) {
  static const Folder folder;
  return folder.write(name, bytes);
}

Simulation run_briefly(const std::string& script) {
  Simulation run = simulate(script, std::chrono::milliseconds(50));
  for (const Diagnostic& diagnostic : run.diagnostics) render(diagnostic, Language::Spanish, true);
  return run;
}

void check_formatter(std::string_view bytes, const std::string& name) {
  const Formatted once = format_file(bytes, name, "");
  if (!once.errors.empty()) return;
  const Formatted twice = format_file(once.after, name, "");
  require(twice.errors.empty(), "what is formatted still parses");
  require(twice.after == once.after, "formatting twice changes nothing");
}

void fuzz_script(std::string_view bytes) {
  run_briefly(std::string(bytes));
}

void fuzz_formatter(std::string_view bytes) {
  check_formatter(bytes, "main.sdr");
}

void fuzz_room(std::string_view bytes) {
  check_formatter(bytes, "main.wired");
  const wired::Room room("main.wired", decode_text_file(bytes, "main.wired"));
  if (has_errors(room.diagnostics())) return;
  std::string script = R"(room_open(")" + as_file("main.wired", bytes) +
                       R"(")  room_enter("a")  room_enter("b")  room_say("a", "start")  room_signal("go") )";
  for (const wired::Furni& furni : room.furni)
    script += R"(try { room_walk("a", )" + to_text(furni.tile) + R"()  room_go("b", )" + to_text(furni.tile) +
              R"()  room_click("b", )" + literal_of(furni.name) + R"()  room_click_tile("a", [0, 0]) } catch e {} )";
  run_briefly(script + R"(room_click("a", "b")  room_leave("a")  wait 1)");
}

void fuzz_board(std::string_view bytes) {
  using namespace espacios;
  const std::string text = decode_text_file(bytes, "board");
  if (text.size() < 30) parse_move(text);
  const Board board = parse_board(text);
  require(parse_board(to_text(board)) == board, "a board reads back as it is written");
  for (const Move move : legal_moves({board, Rules::Montana}))
    require(std::holds_alternative<Table>(play({board, Rules::Montana}, move)), "a legal move can be played");
}

void fuzz_saved_game(std::string_view bytes) {
  using namespace espacios;
  if (bytes.find("best_score") != std::string_view::npos) {
    const Statistics statistics = parse_statistics(bytes);
    require(parse_statistics(to_json(statistics)) == statistics, "statistics read back as they are written");
  }
  const std::string saved = to_json(parse_saved_game(bytes));
  require(to_json(parse_saved_game(saved)) == saved, "a game reads back as it is written");
}

// Few changes get past a zip's checksums, so a text stands for a manifest, and its lines for the names of files.
std::string as_zip(std::string_view bytes) {
  if (!bytes.starts_with('{')) return std::string(bytes);
  const std::vector<std::string> lines = lines_of(bytes);
  std::vector<bundle::FileToZip> files = {{std::string(bundle::manifest_name), bundle::Bytes(lines.front())}};
  for (const std::string& name : std::span(lines).subspan(1)) files.push_back({name, bundle::Bytes(name)});
  return bundle::make_zip(files);
}

void fuzz_bundle(std::string_view bytes) {
  const bundle::OpenBundle opened(bundle::unpack_contents(bundle::Bytes(as_zip(bytes))));
  require(opened.find(opened.contents().main) != nullptr, "a bundle has its main script");
  for (const bundle::Entry& entry : opened.contents().entries) {
    const std::filesystem::path beside = opened.place_beside(entry.name).lexically_normal();
    require(!beside.empty() && beside.is_relative() && *beside.begin() != "..",
            "no file is put outside the bundle's folder");
    require(opened.state_suffix(entry).find('/') == std::string::npos, "nor is a .state file");
    require(opened.find(entry.name) == &entry, "a file is found by its name");
    require(!opened.names_in(bundle::folder_of_entry(entry.name)).empty(), "a file is in its folder");
  }
  const bundle::Contents again = bundle::unpack_contents(bundle::Bytes(bundle::pack_contents(opened.contents())));
  require(again.entries.size() == opened.contents().entries.size(), "a bundle reads back as it is written");
}

void fuzz_csv(std::string_view bytes) {
  const Simulation run = run_briefly(R"(for line in read_lines(")" + as_file("cells.csv", bytes) + R"(") {
    String quote = """"
    for separator in {",", ";", "ñ;"} try split_csv(line, separator) catch e {}
    if split_csv(quote + replace(line, quote, quote + quote) + quote) != {line} print "differs"
  })");
  require(!run.rejected && run.printed.empty(), "a quoted cell reads back as it was");
  const Simulation rows =
      run_briefly(R"(record Row { String a = ""  Decimal b = 0  Number c = 0  Moment[] d  Location e = nowhere }
    Row[] rows  read_rows(rows, ")" +
                  as_file("cells.csv", bytes) + R"("))");
  require(!rows.rejected, "rows can be asked for");
  separator_of(decode_text_file(bytes, "cells.csv"));
  for_each_in_column(decode_text_file(bytes, "cells.csv"), "a", "cells.csv",
                     [](std::string_view cell) { require(is_utf8(cell), "a cell is UTF-8"); });
}

// One record with a field of every kind.
Type type_to_fill() {
  std::vector<RecordField> plain;
  for (const Type type : basic_types()) {
    if (!type->is_fleeting) plain.push_back({.name = fold_case(type->name.substr(0, 2)), .type = type});
  }
  const Type inner = record_type("Inner", plain);
  std::vector<RecordField> fields = {{.name = "one", .type = inner}, {.name = "all", .type = list_of(list_of(inner))}};
  for (const RecordField& field : plain) {
    fields.push_back(field);
    if (can_be_key(field.type))
      fields.push_back({.name = "by_" + field.name, .type = map_of(field.type, list_of(Type::Decimal))});
  }
  return record_type("Outer", fields);
}

void fuzz_json(std::string_view bytes) {
  static const Type type = type_to_fill();
  const std::string text = from_unknown_encoding(bytes);
  const std::size_t line_end = std::min(text.find('\n'), text.size());
  from_stored_form(text.substr(0, line_end), text.substr(line_end));

  Variable read(type);
  read_json(text, type, read.place());
  for (const JsonUse use : {JsonUse::Script, JsonUse::Storage}) {
    const std::string written = to_json(read.place(), type, use);
    require(nlohmann::json::accept(written), "what is written is JSON");
    std::optional<Variable> again = from_stored_form(stored_type(type), written);
    require(again && to_json(again->place(), again->type, use) == written, "JSON reads back as it is written");
  }
}

// The first line is a request, which is sent once the rest has been opened as a script and as a room.
void fuzz_server(std::string_view bytes) {
  server::answers_to(bytes);
  const std::string text = from_unknown_encoding(bytes);
  const std::size_t line_end = std::min(text.find('\n'), text.size());
  std::string input = server::framed(R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{"capabilities":{}}})");
  for (const std::string name : {"a.sdr", "a.wired"}) {
    input += server::framed(
        R"({"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{"version":1,"uri":"untitled:)" +
        name + R"(","text":)" + json_string(text.substr(line_end)) + "}}}");
  }
  input +=
      server::framed(text.substr(0, line_end)) + server::framed(R"({"jsonrpc":"2.0","id":"last","method":"shutdown"})");
  const bool is_ended = text.find("exit") < line_end;
  require(server::answers_to(input).find("last") != std::string::npos || is_ended, "the server still answers");
}

void fuzz_key_name(std::string_view bytes) {
  const std::string name = from_unknown_encoding(bytes);
  const std::optional<Key> key = find_key(name);
  if (!key) hint_for_key(name);
  require(!key || find_key(key_name(*key)) == key, "a key is found by its own name");
}

void fuzz_image(std::string_view bytes) {
  const Image image = vision::read_image(*system::disk_source(), as_file("picture", bytes));
  require(std::ssize(image.pixels) == image.width * image.height, "a picture has all its pixels");
}

void fuzz_sound(std::string_view bytes) {
  const Sound sound = decode_wav(bytes, "sound.wav");
  require(sound.rate > 0 && (sound.channels == 1 || sound.channels == 2), "a sound can be played");
  require(sound.samples.size() % sound.channels == 0, "each channel has as many samples");
}

void fuzz_title(std::string_view bytes) {
  require(is_utf8(x11::from_compound_text(bytes)), "a title is UTF-8");
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets = {
      {"board", fuzz_board},         {"bundle", fuzz_bundle}, {"csv", fuzz_csv},
      {"formatter", fuzz_formatter}, {"image", fuzz_image},   {"json", fuzz_json},
      {"key_name", fuzz_key_name},   {"room", fuzz_room},     {"saved_game", fuzz_saved_game},
      {"script", fuzz_script},       {"server", fuzz_server}, {"sound", fuzz_sound},
      {"title", fuzz_title}};
  return targets;
}

void feed(FuzzTarget target, std::string_view bytes) {
  try {
    target(bytes);
  } catch (const Failure& failure) {
    require(!failure.message().empty(), "a refusal says why");
  }
}

}  // namespace sindarin::test
