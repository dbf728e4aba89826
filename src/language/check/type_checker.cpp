#include "language/check/type_checker.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text/text.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/parser/literals.hpp"
#include "language/syntax/walk.hpp"
#include "language/types/messages.hpp"

namespace sindarin {
namespace {

// Nothing unless all of it is written out, and of that type.
std::optional<WrittenValue> written_as(Type type, const tree::Expression& expression, const Source& source) {
  const tree::Expression& value = tree::without_brackets(expression);
  if (type == Type::Decimal) {
    const std::optional<Decimal> decimal = literal_decimal(value, source);
    return decimal ? std::optional(WrittenValue{.plain = decimal->millionths}) : std::nullopt;
  }
  if (type->depth == 0) {
    const std::optional<Value> plain = written_value(value, source);
    return plain && type_of(*plain) == type ? std::optional(WrittenValue{.plain = *plain}) : std::nullopt;
  }
  const auto* list = tree::as<tree::ListLiteral>(value);
  const auto* map = tree::as<tree::MapLiteral>(value);
  const bool is_of_type =
      is_map(type) ? map != nullptr || (list != nullptr && list->items.empty()) : is_list(type) && list != nullptr;
  if (!is_of_type) return std::nullopt;
  WrittenValue whole;
  for (const tree::Expression& part : list != nullptr ? list->items : map->parts) {
    const Type of_entry = whole.parts.size() % 2 == 0 ? key_of(type) : value_of(type);
    std::optional<WrittenValue> written = written_as(is_list(type) ? item_of(type) : of_entry, part, source);
    if (!written) return std::nullopt;
    whole.parts.push_back(*std::move(written));
  }
  return whole;
}

// Each after those that it holds.
class RecordDefiner {
 public:
  explicit RecordDefiner(CheckState& state) : state_(state), is_begun_(state.analysis.records.size()) {}

  void define(std::size_t index) {
    if (is_begun_[index]) return;
    is_begun_[index] = true;
    open_.push_back(index);
    RecordFacts& record = state_.analysis.records[index];
    std::vector<RecordField> fields;
    for (const tree::Statement& statement : record.node->body.statements)
      add_fields(std::get<tree::Declaration>(statement.node), record, fields);
    open_.pop_back();
    if (std::ranges::count(fields, Type::Unknown, &RecordField::type) == 0) finish(record, std::move(fields));
  }

 private:
  [[nodiscard]] std::string name_of(std::size_t record) const {
    return composed(state_.source.text(state_.analysis.records[record].node->name->span));
  }

  void define_held(const tree::Expression& type) {
    const Span word = std::get<tree::TypeName>(type.node).word;
    const Scopes::Entry* const held = state_.records.find(state_.source.text(word));
    Token token;
    if (held != nullptr) classify_word(state_.source.text(word), token);
    if (held == nullptr || token.type != Type::Unknown) return;
    const auto first = std::ranges::find(open_, held->value);
    if (first == open_.end()) {
      define(held->value);
      return;
    }
    std::string chain;
    for (auto link = first; link != open_.end(); ++link) chain += clipped(name_of(*link), 40) + " → ";
    state_.errors.add(word, msg::record_holds_itself(in_quotes(name_of(*first)), clipped(chain + name_of(*first), 400)),
                      msg::keep_an_index_instead());
  }

  void add_fields(const tree::Declaration& declaration, RecordFacts& record, std::vector<RecordField>& fields) {
    define_held(*declaration.type);
    const Type type = check_type(*declaration.type, state_);
    for (const tree::Declarator& declarator : declaration.declarators) {
      state_.analysis.nodes[declarator.name.id] = {
          .type = type, .referent = Referent::Field, .target = static_cast<std::uint32_t>(fields.size())};
      record.fields.push_back(&declarator);
      RecordField& field =
          fields.emplace_back(RecordField{.name = composed(state_.source.text(declarator.name.span)), .type = type});
      if (declarator.value) field.first = written_as(type, *declarator.value, state_.source);
      field.is_computed = declarator.value ? !field.first : has_computed_fields(type);
    }
  }

  void finish(RecordFacts& record, std::vector<RecordField> fields) {
    const tree::Expression& name = *record.node->name;
    try {
      record.type = record_type(composed(state_.source.text(name.span)), std::move(fields));
    } catch (const Failure& failure) {
      state_.errors.add(name.span, failure.message());
      return;
    }
    state_.analysis.nodes[name.id].type = record.type;
    record.first_computed = state_.analysis.computed_fields.size();
    for (std::size_t i = 0; const RecordField& field : record.type->record->fields) {
      if (field.is_computed) state_.analysis.computed_fields.push_back(record.fields[i]);
      if (record.type->record->field(field.name) != &field)
        state_.errors.add(record.fields[i]->name.span, msg::field_declared_twice(in_quotes(field.name)));
      ++i;
    }
  }

  CheckState& state_;
  std::vector<bool> is_begun_;
  std::vector<std::size_t> open_;
};

}  // namespace

void declare_records(const tree::Block& top, CheckState& state) {
  std::vector<RecordFacts>& records = state.analysis.records;
  tree::for_each_top_statement(top, [&](const tree::Statement& statement) {
    const auto* record = tree::as<tree::Record>(statement);
    if (record == nullptr) return;
    const Span span = record->name->span;
    const std::string_view name = state.source.text(span);
    if (records.size() == limits::records) {
      state.errors.add(span, msg::too_many_records());
    } else if (!state.records.spellings_like(name).empty()) {
      state.errors.add(span, msg::record_declared_twice(in_quotes(name)));
    } else {
      const auto index = static_cast<std::uint32_t>(records.size());
      state.records.declare(name, index);
      state.analysis.nodes[record->name->id] = {.referent = Referent::Record, .target = index};
      records.push_back({.node = record});
    }
  });
  RecordDefiner definer(state);
  for (std::size_t index = 0; index < records.size(); ++index) definer.define(index);
}

Type check_type(const tree::Expression& written, CheckState& state) {
  const auto& [word, keys] = std::get<tree::TypeName>(written.node);
  NodeFacts& facts = state.analysis.nodes[written.id];
  Token token;
  classify_word(state.source.text(word), token);
  Type type = token.type;
  if (const Scopes::Entry* record = type == Type::Unknown ? state.records.find(state.source.text(word)) : nullptr) {
    facts = {.referent = Referent::Record, .target = record->value};
    type = state.analysis.records[record->value].type;
  }
  // A record that has taken a type's name has had its error, and the word may now mean either.
  if (token.type != Type::Unknown && !state.analysis.records.empty() &&
      state.records.find(state.source.text(word)) != nullptr)
    type = Type::Unknown;
  if (type->depth + keys.size() > limits::type_depth) state.errors.add(written.span, msg::type_too_deep());
  for (const Type key : keys) type = key == Type::Nothing ? list_of(type) : map_of(key, type);
  return facts.type = type;
}

}  // namespace sindarin
