#include "studio/rooms/play/room_run.hpp"

#include "base/text/text.hpp"
#include "studio/kit/texts.hpp"
#include "studio/rooms/play/messages.hpp"

namespace sindarin::studio {
namespace {

constexpr qint64 longest_action = 3000;
constexpr qint64 longest_catching_up = 40;
constexpr Duration time_of_a_step = std::chrono::milliseconds(500);
constexpr std::size_t most_values_shown = 500;
constexpr std::size_t most_furni_shown = 20'000;
constexpr std::size_t most_messages_told = 40;
constexpr std::size_t longest_message = 240;

}  // namespace

RoomRun::RoomRun(std::shared_ptr<const wired::Room> room)
    : room_(std::move(room)), declared_(scene_of(*room_)), engine_(*room_, {}, random_, make_listener()) {}

wired::Listener RoomRun::make_listener() {
  wired::Listener listener;
  listener.explain = [this](const wired::Explanation& line) {
    check_for_stop();  // One firing may be long, and the window waits for this thread when play ends.
    if (news_.lines.size() < most_lines_) {
      news_.lines.push_back(line);
    } else {
      ++news_.lines_left_out;
    }
  };
  listener.message = [this](std::optional<wired::Holder> user, std::string_view text) {
    std::vector<Bubble>& bubbles = news_.scene.bubbles;
    if (bubbles.size() == most_messages_told) bubbles.erase(bubbles.begin());
    bubbles.push_back({.kind = Bubble::Kind::Message,
                       .user = user ? to_qt(engine_.state().name_of(wired::Scope::User, *user)) : QString(),
                       .text = to_qt(clipped(text, longest_message))});
  };
  listener.ran = [this](std::uint32_t stack, bool held) {
    ++(held ? news_.stacks[stack].held : news_.stacks[stack].unmet);
  };
  listener.warn = [this](const Diagnostic& warning) { news_.warnings.push_back(warning); };
  listener.check_for_stop = [this] {
    check_for_stop();
    if (action_time_.hasExpired(longest_action)) throw Failure(msg::ui_room_too_busy());
  };
  return listener;
}

RoomNews RoomRun::perform(const Action& action, std::size_t most_lines) {
  most_lines_ = most_lines;
  action_time_.start();
  try {
    action(engine_);
  } catch (const Failure& failure) {
    news_.failure = failure.message();
  }
  wired::RoomState& state = engine_.state();
  news_.time = engine_.now();
  news_.timer = std::chrono::milliseconds(state.value_of(wired::Timer));
  news_.is_game_on = state.value_of(wired::Game) != 0;
  for (wired::VariableId id = wired::RedScore; wired::Int & score : news_.team_scores) score = state.value_of(id++);
  news_.scene.floor = room_->floor;
  describe_furni();
  describe_users();
  list_values(wired::Scope::Global, std::array<wired::Holder, 1>(), std::nullopt);
  list_values(wired::Scope::User, state.users(), wired::UserScore);
  list_values(wired::Scope::Furni, state.furni(), wired::FurniState);
  return std::exchange(news_, {});
}

void RoomRun::describe_furni() {
  wired::RoomState& state = engine_.state();
  for (const wired::Holder furni : state.furni()) {
    if (news_.scene.furni.size() == most_furni_shown) return;
    FurniPiece& piece = news_.scene.furni.emplace_back(declared_.furni[state.model_of(furni)]);
    piece.key = (std::uint64_t{furni.visit} << 32U) | furni.slot;
    piece.tile = state.tile_of(wired::Scope::Furni, furni);
    piece.state = state.value_of(wired::FurniState, furni);
    piece.is_hidden = state.value_of(wired::FurniVisible, furni) == 0;
    if (!state.is_copy(furni)) continue;
    piece.name = to_qt(state.name_of(wired::Scope::Furni, furni));
    piece.style.shows_name = false;
  }
}

void RoomRun::describe_users() {
  wired::RoomState& state = engine_.state();
  for (const wired::Holder user : state.users()) {
    UserPiece piece{{.key = (std::uint64_t{user.visit} << 32U) | user.slot,
                     .name = to_qt(state.name_of(wired::Scope::User, user)),
                     .tile = state.tile_of(wired::Scope::User, user)}};
    if (const wired::Int team = state.value_of(wired::UserTeam, user); team != 0)
      piece.team = static_cast<wired::Team>(team - 1);
    piece.score = state.value_of(wired::UserScore, user);
    piece.is_frozen = state.value_of(wired::UserFrozen, user) != 0;
    if (const auto step = engine_.next_step(user)) {
      const Point way = step->tile - piece.tile;
      piece.stride =
          std::clamp(1 - (std::chrono::duration<double>(step->due - engine_.now()) / time_of_a_step), 0.0, 1.0);
      piece.shift = piece.stride * QPointF(static_cast<qreal>(way.x), static_cast<qreal>(way.y));
    }
    news_.scene.users.push_back(std::move(piece));
  }
}

void RoomRun::list_values(wired::Scope scope, std::span<const wired::Holder> holders,
                          std::optional<wired::VariableId> built_in) {
  wired::RoomState& state = engine_.state();
  std::vector<wired::VariableId> variables;
  if (built_in) variables.push_back(*built_in);
  for (wired::VariableId id = wired::FirstDeclared; id < room_->variables.size(); ++id) {
    if (room_->variables[id].scope == scope) variables.push_back(id);
  }
  for (const wired::Holder holder : holders) {
    check_for_stop();
    for (const wired::VariableId id : variables) {
      if (news_.values.size() == most_values_shown) return;
      const wired::Int* const value = state.column(id).find(holder.slot);
      if (value == nullptr || (id == built_in && *value == 0)) continue;
      news_.values.push_back({has_holders(scope) ? to_qt(state.name_of(scope, holder)) : QString(), id, *value});
    }
  }
}

void keep_pace(wired::Engine& engine, Duration time) {
  const Duration end = engine.now() + time;
  QElapsedTimer spent;
  spent.start();
  for (auto due = engine.next_due(); due && *due < end; due = engine.next_due()) {
    engine.advance_to(*due);
    if (spent.hasExpired(longest_catching_up)) return;
  }
  engine.advance_to(end);
}

void take_one_step(wired::Engine& engine) {
  engine.advance_to(std::min(engine.now() + time_of_a_step, engine.next_due().value_or(forever)));
}

}  // namespace sindarin::studio
