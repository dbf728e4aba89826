#include "language/check/setting_checker.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "language/check/messages.hpp"

namespace sindarin {
namespace {

// A form shows all of a setting without running the script, so nothing in it is worked out.
template <typename Wanted>
std::optional<Wanted> spelt_out(const tree::Expression& expression, const Message& what, CheckState& state) {
  const std::optional<Value> value = written_value(expression, state.source);
  if (value && std::holds_alternative<Wanted>(*value)) return std::get<Wanted>(*value);
  if (tree::as<tree::Broken>(expression) == nullptr) state.errors.add(expression.span, what);
  return std::nullopt;
}

void add_range(Setting& setting, const tree::Declaration::Setting& parts, CheckState& state) {
  const Span span{.begin = parts.least->span.begin, .end = parts.most->span.end};
  if (type_of(setting.first) != Type::Number || setting.is_check_box) {
    state.errors.add(span, msg::range_needs_number());
    return;
  }
  const auto least = spelt_out<std::int64_t>(*parts.least, msg::range_not_written(), state);
  const auto most = spelt_out<std::int64_t>(*parts.most, msg::range_not_written(), state);
  if (!least || !most) return;
  setting.least = *least;
  setting.most = *most;
  const std::int64_t first = std::get<std::int64_t>(setting.first);
  if (*least > *most) {
    state.errors.add(span, msg::range_backwards());
  } else if (first < *least || first > *most) {
    state.errors.add(span, msg::setting_out_of_range(in_quotes(setting.name), *least, *most, first));
  }
}

}  // namespace

void check_setting(const tree::Declaration& declaration, CheckState& state) {
  const auto& [name, value] = declaration.declarators.front();
  const Type type = state.analysis.of(name).type;
  if (type == Type::Unknown) return;
  const std::array types = {Type::Number, Type::String, Type::Location, Type::Region, Type::Color, Type::Macrokey};
  if (std::ranges::count(types, type) == 0) {
    state.errors.add(name.span, msg::no_setting_of_type(describe(type)), msg::types_of_settings());
    return;
  }
  if (state.analysis.of(*value).type != type) return;
  const std::optional<Value> first = written_value(*value, state.source);
  if (!first || type_of(*first) != type) {
    state.errors.add(value->span, type == Type::Color ? msg::color_not_written() : msg::first_not_written());
    return;
  }

  const std::string spelling = fold_case(state.source.text(value->span));
  Setting setting{.node = name.id,
                  .name = composed(state.source.text(name.span)),
                  .first = *first,
                  .is_check_box = spelling == "true" || spelling == "false"};
  if (setting.is_check_box) std::tie(setting.least, setting.most) = std::pair(0, 1);
  const tree::Declaration::Setting& parts = *declaration.setting;
  if (parts.least) add_range(setting, parts, state);
  if (parts.label) setting.label = spelt_out<std::string>(*parts.label, msg::label_not_written(), state).value_or("");
  if (trim(setting.label).empty()) setting.label = setting.name;
  state.analysis.nodes[name.id].is_setting = true;
  state.analysis.settings.push_back(std::move(setting));
}

}  // namespace sindarin
