#include "language/check/press_periods.hpp"

#include "base/values/hold_time.hpp"
#include "language/check/messages.hpp"
#include "language/syntax/walk.hpp"

namespace sindarin {
namespace {

std::optional<Duration> written_duration(const Source& source, const tree::Expression& expression) {
  const auto* time = tree::as<tree::TimeSpan>(expression);
  if (time == nullptr) return std::nullopt;
  if (const auto* whole = tree::as<tree::NumberLiteral>(*time->amount)) return scale(whole->value, time->unit);
  if (tree::as<tree::LooseNumber>(*time->amount) == nullptr) return std::nullopt;
  const std::string_view digits = source.text(time->amount->span);
  return digits.starts_with('-') ? Duration::zero() : scale_decimal(digits, time->unit);
}

// The least that it can be once the handlers run. What is computed, or left to a called script, may be zero.
Duration shortest_hold_time(const ParsedScript& script) {
  struct Setting {
    Duration least = forever;
    bool is_sure = false;  // Made at the top level, and so whatever happens.
  };
  Setting hold;
  Setting delay;
  const auto setting_of = [&](const tree::Statement& statement) -> Setting* {
    const auto* run = tree::as<tree::RunCommand>(statement);
    if (run != nullptr && run->command->id == CommandId::HoldTime) return &hold;
    return run != nullptr && run->command->id == CommandId::IoDelay ? &delay : nullptr;
  };
  tree::for_each_statement(script.tree.top, [&](const tree::Statement& statement) {
    if (tree::as<tree::CallScript>(statement) != nullptr) hold.least = {};
    if (Setting* setting = setting_of(statement)) {
      const tree::Expression& amount = tree::as<tree::RunCommand>(statement)->operands.front();
      setting->least = std::min(setting->least, written_duration(script.source, amount).value_or(Duration{}));
    }
  });
  for (const tree::Statement& statement : script.tree.top.statements) {
    if (Setting* setting = setting_of(statement)) setting->is_sure = true;
  }
  if (hold.is_sure) return hold.least;
  return std::min(hold.least, hold_time_following(delay.is_sure ? delay.least : std::min(delay.least, first_io_delay)));
}

// Of the presses that it makes every time. Those under an `if` may well be rare.
Duration shortest_round(const tree::Block& body, Duration hold) {
  bool presses = false;
  Duration all_held{};
  Duration held_and_rested{};
  for (const tree::Statement& statement : body.statements) {
    const auto* run = tree::as<tree::RunCommand>(statement);
    if (run == nullptr) continue;
    switch (run->command->id) {
      case CommandId::DoubleClick:
      case CommandId::DoubleClickHere:
        all_held += 3 * std::min(hold, longest_hold_in_double_click);
        held_and_rested = std::max(held_and_rested, 4 * std::min(hold, longest_hold_in_double_click));
        break;
      case CommandId::PushKey:
      case CommandId::Click:
      case CommandId::ClickHere:
      case CommandId::Say:
      case CommandId::Paste:
      case CommandId::Drag:
      case CommandId::DragAll:
      case CommandId::PlainDrag:
        all_held = std::min(all_held + hold, forever);
        held_and_rested = std::max(held_and_rested, 2 * hold);
        break;
      case CommandId::KeyPress:
      case CommandId::MousePress: presses = true; break;
      case CommandId::KeyRelease:
      case CommandId::MouseRelease: held_and_rested = std::max(held_and_rested, presses ? 2 * hold : Duration{}); break;
      default: break;
    }
  }
  return std::max(all_held, held_and_rested);
}

}  // namespace

void look_for_short_periods(const ParsedScript& script, FaultList& warnings) {
  std::optional<Duration> hold;
  tree::for_each_top_statement(script.tree.top, [&](const tree::Statement& statement) {
    const auto* handler = tree::as<tree::Handler>(statement);
    if (handler == nullptr || handler->trigger->id != TriggerId::Every) return;
    const std::optional<Duration> period = written_duration(script.source, *handler->operand);
    if (!hold) hold = shortest_hold_time(script);
    const Duration needed = shortest_round(handler->body, *hold);
    if (period && *period < needed)
      warnings.add(handler->operand->span, msg::period_shorter_than_presses(to_text(needed), to_text(*period)),
                   msg::lengthen_period());
  });
}

}  // namespace sindarin
