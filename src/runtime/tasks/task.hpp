#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "language/vm/machine.hpp"
#include "runtime/builtins/awaited_job.hpp"
#include "runtime/builtins/commands.hpp"

namespace sindarin {

class Trigger;

// The top-level code, one handler or one named task, with all that it is waiting for.
struct Task {
  enum class State : std::uint8_t { Idle, Sleeping, Looking, WaitingForInput, WaitingForJob };

  // An open `within`, `exclusive` or `wait until`.
  struct Block {
    enum class Kind : std::uint8_t { Within, Exclusive, Wait };
    Kind kind;
    std::size_t guard;
    Duration deadline;
    std::uint64_t first_press;
  };

  std::size_t number = 0;      // In its list.
  Trigger* trigger = nullptr;  // That starts it, if it is a handler.
  std::size_t rank = 0;        // Of those due at one moment, the lowest goes first.
  std::optional<Machine> machine;
  std::size_t routine = 0;
  State state = State::Idle;
  Duration wake = Duration::max();
  Pacer pacer;
  std::vector<Block> blocks;
  Suspension pending;  // What it is waiting to do, or for.
  Commands::Progress progress;
  Chord own_modifiers;         // Of its hotkey.
  bool replaces_text = false;  // Then it sends input as it begins and as it ends.
  bool keeps_user_waiting = false;
  bool has_sent_input = false;  // Since it started.
  bool has_failed = false;      // At its last end.
  std::unique_ptr<AwaitedJob> job;
  Duration poll_pause{};
  Duration last_asking = -forever;   // When it was last seen to wait for a dialog.
  bool has_acted = true;             // False while it has only looked at a condition.
  bool has_run_out_of_turn = false;  // So it sleeps, but has not paused.
  bool has_sight_changed = false;    // Of what its condition has read, since it began to look.
  bool is_steady = false;            // Of the condition that it waits for: see language/check/steadiness.hpp.
  std::uint64_t unsteady_looks_seen = 0;

  [[nodiscard]] Duration time_limit() const {
    Duration limit = Duration::max();
    for (const Block& block : blocks) {
      if (block.kind == Block::Kind::Within) limit = std::min(limit, block.deadline);
    }
    return limit;
  }
  [[nodiscard]] bool is_about_to_start() const { return state == State::Idle && wake != Duration::max(); }
  [[nodiscard]] bool is_running() const { return state != State::Idle || is_about_to_start(); }
  [[nodiscard]] bool is_in_condition() const { return !blocks.empty() && blocks.back().kind == Block::Kind::Wait; }
  [[nodiscard]] bool is_asking() const { return job && job->has_the_keyboard(); }
  // Then no other task may send input.
  [[nodiscard]] bool claims_input() const {
    return keeps_user_waiting || std::ranges::count(blocks, Block::Kind::Exclusive, &Block::kind) > 0 || is_asking();
  }
};

}  // namespace sindarin
