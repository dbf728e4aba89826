#include "base/failure.hpp"
#include "base/text/json_string.hpp"
#include "language/data/json.hpp"
#include "language/data/messages.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

// Piece by piece: as one document, a long list would take ten times its memory, and keep the keys down at a stop.
class JsonWriter {
 public:
  explicit JsonWriter(JsonUse use) : use_(use) {}

  void write(Registers value, Type type) {
    if (is_list(type)) {
      write_list(value.objects->list());
    } else if (is_map(type)) {
      write_map(value.objects->map());
    } else if (is_record(type)) {
      write_record(value.objects->record());
    } else {
      write_plain(value, type);
    }
  }

  std::string json;

 private:
  void add(std::string_view piece) {
    if (use_ == JsonUse::Script) require_text_size(json.size() + piece.size());
    if (json.size() + piece.size() > most_stored_bytes) throw FatalFailure(msg::too_large_to_store());
    append_long(json, piece);
    stint_.add(piece.size() + bytes_per_item);
  }

  void add_comma() {
    if (json.back() != '[' && json.back() != '{') add(",");
  }

  static std::string printed(Registers value, Type type) {
    std::string text;
    value.print(text, type);
    return text;
  }

  void write_plain(Registers value, Type type) {
    if (type == Type::String) {
      add(json_string(value.objects->text()));
    } else if (type == Type::Moment) {
      add('"' + printed(value, type) + '"');
    } else if (type == Type::Macrokey) {
      add("[");
      for (const Key key : value.objects->chord().keys()) {
        add_comma();
        add(json_string(key_name(key)));
      }
      add("]");
    } else if (type == Type::Location && Point{value.numbers[0], value.numbers[1]} == nowhere) {
      add(use_ == JsonUse::Script ? "null" : "[" + std::to_string(nowhere.x) + "," + std::to_string(nowhere.y) + "]");
    } else {
      add(printed(value, type));
    }
  }

  void write_list(const ListObject& list) {
    add("[");
    for (std::size_t i = 0; i < list.size; ++i) {
      add_comma();
      write(item_at(list, i), list.item);
    }
    add("]");
  }

  void write_member(std::string_view name, Registers value, Type type) {
    add_comma();
    add(json_string(name));
    add(":");
    write(value, type);
  }

  void write_map(const MapObject& map) {
    add("{");
    for_each_entry(map, [&](Registers key, Registers value) {
      write_member(printed(key, key_of(map.type())), value, value_of(map.type()));
    });
    add("}");
  }

  void write_record(RecordObject& record) {
    add("{");
    for (const RecordField& field : record.type->record->fields)
      write_member(field.name, field_of(record, field), field.type);
    add("}");
  }

  JsonUse use_;
  Stint stint_;
};

}  // namespace

std::string to_json(Registers value, Type type, JsonUse use) {
  JsonWriter writer(use);
  writer.write(value, type);
  return std::move(writer.json);
}

}  // namespace sindarin
