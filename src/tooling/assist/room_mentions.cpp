#include <algorithm>

#include "base/text/text.hpp"
#include "tooling/assist/mentions.hpp"
#include "tooling/assist/names.hpp"

namespace sindarin::assist {
namespace {

// What the value of a box's parameter is the name of, if anything.
std::optional<Word::Kind> kind_named_by(std::string_view parameter) {
  using Takes = wired::ParameterType::Takes;
  for (std::size_t i = 0; i < wired::parameter_count; ++i) {
    const wired::ParameterType& type = type_of(static_cast<wired::Parameter>(i));
    if (type.name != parameter) continue;
    if (type.takes == Takes::StackName) return Word::Kind::Stack;
    if (type.takes == Takes::Variable || type.takes == Takes::Reference) return Word::Kind::Variable;
  }
  return std::nullopt;
}

class RoomMentions {
 public:
  RoomMentions(const wired::Room& room, const std::string& word, std::vector<Mention>& mentions)
      : room_(room), word_(word), mentions_(mentions) {}

  void look_in(const wired::Item& item, bool has_state) {
    if (item.kind != wired::Item::Kind::Floor && folds_to(item.name, word_)) {
      add(Mention::Role::Declaration, item.name_span, item);
      if (has_state && is_stored_by_name(item)) add(Mention::Role::Stored, item.name_span, item);
    }
    for (const wired::Argument& value : item.values) use(Word::Kind::Variable, value.name, value.name_span);
    for (const wired::Call& box : item.boxes) {
      for (const wired::Argument& argument : box.arguments) look_in(box, argument);
    }
  }

 private:
  [[nodiscard]] bool is_stored_by_name(const wired::Item& item) const {
    return std::ranges::any_of(room_.variables, [&item](const wired::Variable& variable) {
      if (item.kind == wired::Item::Kind::Furni) return variable.is_permanent && variable.scope == wired::Scope::Furni;
      return item.kind == wired::Item::Kind::Variable && variable.is_permanent && variable.name == item.name;
    });
  }

  void look_in(const wired::Call& box, const wired::Argument& argument) {
    const wired::Value& value = argument.value;
    for (const wired::Value& furni : value.items) use(Word::Kind::Furni, furni.text, furni.span);
    if (!value.is_name()) return;
    const std::string parameter = fold_case(argument.name);
    if (const std::optional<Word::Kind> kind = kind_named_by(parameter)) use(*kind, value.text, value.span);
    if (parameter != "text" || value.text.find("$(") == std::string::npos) return;
    const wired::BoxType* const type = wired::find_box(box.name);
    if (type != nullptr && type->kind == wired::BoxKind::Effect) look_in_message(value.span);
  }

  void look_in_message(Span span) {
    const std::string_view text = room_.source.text(span);
    for (std::size_t start = text.find("$("), end = 0;
         start != std::string_view::npos && (end = text.find(')', start)) != std::string_view::npos;
         start = text.find("$(", end)) {
      use(Word::Kind::Variable, text.substr(start + 2, end - start - 2),
          {span.begin + static_cast<std::uint32_t>(start) + 2, span.begin + static_cast<std::uint32_t>(end)});
    }
  }

  void use(Word::Kind kind, std::string_view spelling, Span span) {
    if (!folds_to(spelling, word_)) return;
    const auto [known, is_new] = meanings_.try_emplace({kind, spelling});
    if (is_new) known->second = item_meant_by(room_, kind, spelling);
    if (known->second != nullptr) add(Mention::Role::Use, span, *known->second);
  }

  void add(Mention::Role role, Span span, const wired::Item& item) {
    mentions_.push_back({role, kind_of(item), site_of_name(room_, span), site_of_name(room_, item.name_span)});
  }

  const wired::Room& room_;
  const std::string& word_;
  std::vector<Mention>& mentions_;
  std::map<std::pair<Word::Kind, std::string_view>, const wired::Item*> meanings_;
};

}  // namespace

Site site_of_name(const wired::Room& room, Span span) {
  const std::string_view written = room.source.text(span);
  const auto quote_at = [&](bool is_end) {
    for (const std::string_view quote : {"\"", "“", "”"}) {
      if (is_end ? written.ends_with(quote) : written.starts_with(quote))
        return static_cast<std::uint32_t>(quote.size());
    }
    return 0U;
  };
  const std::uint32_t begin = span.begin + quote_at(false);
  return site_of(room.source, {begin, std::max(begin, span.end - quote_at(true))});
}

const wired::Item* item_meant_by(const wired::Room& room, Word::Kind kind, std::string_view name) {
  Scopes of_stacks;
  for (const wired::Stack& stack : room.stacks) {
    if (kind == Word::Kind::Stack) of_stacks.declare(stack.name);
  }
  const Scopes& of_things = kind == Word::Kind::Furni ? room.furni_names : room.variable_names;
  const Scopes::Entry* const entry = (kind == Word::Kind::Stack ? of_stacks : of_things).find(name);
  if (entry == nullptr) return nullptr;
  return &*std::ranges::find_if(
      room.items, [&](const wired::Item& item) { return kind_of(item) == kind && item.name == entry->spelling; });
}

void add_mentions(const wired::Room& room, const std::string& word, const FileSource& files,
                  std::vector<Mention>& mentions) {
  RoomMentions finder(room, word, mentions);
  const bool has_state = has_stored_values(files, room.source.name());
  for (const wired::Item& item : room.items) finder.look_in(item, has_state);
}

}  // namespace sindarin::assist
