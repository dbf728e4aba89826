// nlohmann's parser tells of each part in turn, and the value is built as they come, by its type.
#include <algorithm>
#include <bitset>
#include <nlohmann/json.hpp>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "language/data/json.hpp"
#include "language/data/messages.hpp"
#include "language/data/text_values.hpp"
#include "language/types/map.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

// Through this the parser looks for a stop, even inside one long text.
struct WatchedBytes {
  // NOLINTBEGIN(readability-identifier-naming): the standard's names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  std::string_view::const_iterator at{};
  std::size_t passed = 0;

  char operator*() const { return *at == '\0' ? '\1' : *at; }  // The parser would take a zero for the end.
  WatchedBytes& operator++() {
    ++at;
    if (++passed % (stretch_bytes / 8) == 0) check_for_stop();
    return *this;
  }
  friend bool operator==(WatchedBytes one, WatchedBytes other) { return one.at == other.at; }
};

Message example_in_json(Type type) {
  if (type == Type::Location) return msg::json_written_like("[400, 300]");
  if (type == Type::Region) return msg::json_written_like("[100, 30, 50, 20]");
  if (type == Type::Color) return msg::json_written_like("[255, 0, 0]");
  if (type == Type::Macrokey) return msg::json_written_like(R"("ctrl+f1")");
  return type == Type::Moment ? msg::json_written_like(R"("2026-03-09T14:05:07")") : Message{};
}

class JsonReader {
 public:
  using Json = nlohmann::json;

  JsonReader(std::string_view json, Type type, Registers place) : json_(json), type_(type), place_(place) {}

  bool null() {
    if (wanted() == Type::Location) {
      std::array numbers{nowhere.x, nowhere.y};
      return give({.numbers = numbers.data()});
    }
    // For a field, it says what leaving the field out does.
    if (wanted() == Type::Unknown || (!open_.empty() && is_record(open_.back().value.type))) return true;
    fail(to_message("null"));
  }
  bool boolean(bool truth) {
    if (wanted() != Type::Unknown && wanted() != Type::Number) fail(to_message(truth ? "true" : "false"));
    return number_integer(truth ? 1 : 0);
  }
  bool number_integer(std::int64_t number) {
    return wanted() == Type::Number ? give({.numbers = &number}) : number_float(0, std::to_string(number));
  }
  bool number_unsigned(std::uint64_t number) {
    return number <= INT64_MAX ? number_integer(static_cast<std::int64_t>(number))
                               : number_float(0, std::to_string(number));
  }
  bool number_float(double /*inexact*/, const std::string& written) {
    if (wanted() == Type::Unknown) return true;
    std::string digits = written.substr(0, limits::name_bytes);
    std::ranges::replace(digits, ',', '.');  // The parser puts in the locale's mark.
    std::optional<std::int64_t> number = wanted() == Type::Number ? whole_number_of(digits) : std::nullopt;
    if (const std::optional<Decimal> value = wanted() == Type::Decimal ? decimal_of(digits) : std::nullopt)
      number = value->millionths;
    if (!number || digits.size() < written.size()) fail(to_message(clipped(digits, 40)));
    return give({.numbers = &*number});
  }
  bool string(const std::string& text) {
    if (wanted() == Type::Unknown) return true;
    const bool is_a_key = is_in_tuple() && open_.back().value.type == Type::Macrokey;
    const Type type = is_a_key ? Type::Macrokey : wanted();
    std::int64_t number = 0;
    Shared object;
    const Registers value{.numbers = &number, .objects = &object};
    if ((type != Type::String && type != Type::Macrokey && type != Type::Moment) || !read_printed(text, type, value))
      fail(msg::json_the_text(in_quotes(text)));
    return give(value);
  }
  static bool binary(const Json::binary_t& /*bytes*/) { return false; }

  bool start_array(std::size_t /*size*/) {
    const Type type = wanted();
    const bool has_parts = is_list(type) || type == Type::Macrokey || (!is_object(type) && !type->components.empty());
    if (type != Type::Unknown && (!has_parts || is_in_tuple())) fail(msg::json_a_list());
    return open(type);
  }
  bool start_object(std::size_t /*size*/) {
    if (wanted() != Type::Unknown && !is_map(wanted()) && !is_record(wanted())) fail(msg::json_an_object());
    return open(wanted());
  }
  bool key(const std::string& name) {
    if (skipped_ > 0) return true;
    Open& open = open_.back();
    open.name = clipped(name, 60);
    if (is_record(open.value.type)) {
      choose_field(open, name);
    } else if (!read_printed(name, open.key->type, open.key->place())) {
      throw Failure(msg::json_wrong_key(path(open_.size()), describe(open.key->type)));
    }
    return true;
  }
  bool end_array() { return close(); }
  bool end_object() { return close(); }

  [[noreturn]] bool parse_error(std::size_t position, const std::string& /*token*/,
                                const Json::exception& /*error*/) const {
    if (trim(json_).empty()) throw Failure(msg::json_is_empty());
    std::size_t at = std::min(position - 1, json_.size());
    while (at < json_.size() && is_continuation_byte(json_[at])) --at;
    const std::string_view before = json_.substr(0, at);
    const auto line = std::ranges::count(before, '\n') + 1;
    if (at == json_.size()) throw Failure(msg::json_ends_early(line));
    const std::string_view on_line = before.substr(before.rfind('\n') + 1);
    std::size_t from = at - std::min<std::size_t>(on_line.size(), 20);
    while (is_continuation_byte(json_[from])) ++from;
    const std::string_view around = first_bytes(json_.substr(from, json_.find('\n', at) - from), 30);
    throw Failure(msg::json_malformed(line, count_characters(on_line) + 1, in_quotes(trim(around))), msg::json_rules());
  }

  // Only once the parser has found nothing after the value.
  void finish() {
    if (result_) place_.copy_from(result_->place(), type_->layout);
  }

 private:
  // A list, a map or a record that is being filled, or a value that is written as a list of its parts.
  struct Open {
    Variable value;
    bool is_new = true;
    std::optional<Variable> key;
    std::string name;  // Of the key or the field, for messages.
    const RecordField* field = nullptr;
    std::bitset<limits::record_fields> is_given;
    std::bitset<limits::record_fields> is_named_exactly;
    std::vector<std::int64_t> components;
  };

  [[nodiscard]] bool is_in_tuple() const { return !open_.empty() && open_.back().value.type->depth == 0; }

  // Unknown for what is passed over.
  [[nodiscard]] Type wanted() const {
    if (skipped_ > 0) return Type::Unknown;
    if (open_.empty()) return type_;
    const Type holder = open_.back().value.type;
    if (is_record(holder)) return open_.back().field != nullptr ? open_.back().field->type : Type::Unknown;
    if (is_in_tuple()) return holder == Type::Macrokey ? Type::String : Type::Number;
    return is_list(holder) ? item_of(holder) : value_of(holder);
  }

  // In any case, but one that is spelt just like the field outranks the others.
  static void choose_field(Open& open, const std::string& name) {
    const RecordDefinition& record = *open.value.type->record;
    const auto exact = std::ranges::find(record.fields, name, &RecordField::name);
    open.field = exact != record.fields.end() ? &*exact : record.field(first_bytes(name, 1000));
    if (open.field == nullptr) return;
    const auto position = static_cast<std::size_t>(open.field - record.fields.data());
    if (exact != record.fields.end()) {
      open.is_named_exactly.set(position);
    } else if (open.is_named_exactly[position]) {
      open.field = nullptr;
    }
  }

  bool open(Type type) {
    if (type == Type::Unknown && open_.size() + skipped_ >= limits::type_depth) throw Failure(msg::json_too_deep());
    if (type == Type::Unknown) {
      ++skipped_;
      return true;
    }
    Open next{.value = Variable(type)};
    stint_.add(bytes_of_first_value(type));
    if (is_map(type)) next.key.emplace(key_of(type));
    if (is_record(type) && (open_.empty() || is_record(open_.back().value.type))) {
      const Registers present =
          open_.empty() ? place_ : field_of(open_.back().value.object.record(), *open_.back().field);
      next.is_new = present.objects->object() == nullptr || (!open_.empty() && open_.back().is_new);
      if (present.objects->object() != nullptr) next.value.object = copy_of_record(present.objects->record());
    }
    open_.push_back(std::move(next));
    return true;
  }

  bool close() {
    if (skipped_ > 0) {
      --skipped_;
      return true;
    }
    Open done = std::move(open_.back());
    open_.pop_back();
    const Type type = done.value.type;
    if (!is_object(type) && !read_components(done.components, type, done.value.place())) fail(msg::json_other_parts());
    for (std::size_t i = 0; done.is_new && has_computed_fields(type) && i < type->record->fields.size(); ++i) {
      const RecordField& field = type->record->fields[i];
      if (field.is_computed && !done.is_given[i])
        throw Failure(msg::field_is_not_given(path(open_.size()) + (open_.empty() ? "" : ".") + field.name),
                      msg::write_first_value_out());
    }
    return give(done.value.place());
  }

  bool give(Registers value) {
    if (wanted() == Type::Unknown) return true;
    if (open_.empty()) {
      result_.emplace(type_).place().copy_from(value, type_->layout);
      return true;
    }
    Open& open = open_.back();
    Shared& holder = open.value.object;
    if (is_list(open.value.type)) {
      append_item(holder.list(), value);
    } else if (is_map(open.value.type)) {
      holder.map().put(open.key->place(), value, stint_);
    } else if (is_record(open.value.type)) {
      field_of(holder.record(), *open.field).copy_from(value, open.field->type->layout);
      open.is_given.set(static_cast<std::size_t>(open.field - open.value.type->record->fields.data()));
    } else if (open.value.type == Type::Macrokey) {
      holder = Shared::make_chord(holder.chord() + value.objects->chord());
    } else if (open.components.size() <= open.value.type->components.size()) {
      open.components.push_back(*value.numbers);
    }
    return true;
  }

  // pets[2].tricks
  [[nodiscard]] std::string path(std::size_t levels) const {
    std::string text;
    for (const Open& open : std::span(open_).first(levels)) {
      if (is_record(open.value.type)) text += (text.empty() ? "" : ".") + open.name;
      if (is_map(open.value.type)) text += "[\"" + open.name + "\"]";
      if (is_list(open.value.type)) text += "[" + std::to_string(open.value.object.list().size) + "]";
    }
    return printable(text);
  }

  [[noreturn]] void fail(const Message& found) const {
    const Type type = is_in_tuple() ? open_.back().value.type : wanted();
    const Message given = is_in_tuple() ? msg::json_other_parts() : found;
    const std::string where = path(open_.size());
    throw Failure(
        where.empty() ? msg::json_wrong_whole(describe(type), given) : msg::json_wrong_at(where, describe(type), given),
        example_in_json(type));
  }

  std::string_view json_;
  Type type_;
  Registers place_;
  std::vector<Open> open_;
  std::size_t skipped_ = 0;  // How deep it is in a field that the record lacks.
  std::optional<Variable> result_;
  Stint stint_;
};

}  // namespace

void read_json(std::string_view json, Type type, Registers place) {
  JsonReader reader(json, type, place);
  nlohmann::json::sax_parse(WatchedBytes{json.begin()}, WatchedBytes{json.end()}, &reader);
  reader.finish();
}

}  // namespace sindarin
