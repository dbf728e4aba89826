#include <ranges>
#include <unordered_map>

#include "base/text/text.hpp"
#include "wired/check/messages.hpp"
#include "wired/check/room.hpp"

namespace sindarin::wired {
namespace {

using Graph = std::vector<std::vector<std::size_t>>;

// What sets off what with no delay. The stacks come first. Each thing that a trigger can hear is a node too, between
// the stacks that cause it and those that listen, which keeps the graph as small as the room.
class Causes {
 public:
  // Where a user or a furni ends up is seldom known before the run. Such links are doubtful.
  Causes(const Room& room, bool with_doubtful) : room_(room), with_doubtful_(with_doubtful), next_(room.stacks.size()) {
    for (std::size_t i = 0; i < room.stacks.size(); ++i) {
      for (const Box& trigger : room.stacks[i].triggers) add_listener(i, trigger);
    }
    for (std::size_t i = 0; i < room.stacks.size(); ++i) {
      room.stacks[i].each_effect([&](const Box& effect) {
        if (effect.time == Duration{}) add_effect(i, effect);
      });
    }
  }

  [[nodiscard]] const Graph& graph() const { return next_; }
  [[nodiscard]] bool has_doubtful() const { return has_doubtful_; }

 private:
  static constexpr std::uint32_t anything = UINT32_MAX;
  static std::uint64_t key_of(BoxId trigger, std::uint32_t subject) {
    return (std::uint64_t{subject} << 8U) | static_cast<std::uint64_t>(trigger);
  }

  template <typename Key>
  void listen(std::unordered_map<Key, std::size_t>& nodes, Key key, std::size_t stack) {
    const auto [node, is_new] = nodes.try_emplace(key, next_.size());
    if (is_new) next_.emplace_back();
    next_[node->second].push_back(stack);
  }

  void add_listener(std::size_t stack, const Box& trigger) {
    if (trigger.id() == BoxId::HearSignal) {
      listen(antennas_, std::string_view(trigger.text), stack);
      return;
    }
    listen(events_, key_of(trigger.id(), trigger.id() == BoxId::VarChanged ? trigger.variable : anything), stack);
    for (const std::uint32_t furni : trigger.furni) listen(events_, key_of(trigger.id(), furni), stack);
  }

  void cause(std::size_t stack, BoxId trigger, std::uint32_t subject) {
    if (const auto node = events_.find(key_of(trigger, subject)); node != events_.end())
      next_[stack].push_back(node->second);
  }

  void may_cause(std::size_t stack, BoxId trigger) {
    has_doubtful_ = has_doubtful_ || events_.contains(key_of(trigger, anything));
    if (with_doubtful_) cause(stack, trigger, anything);
  }

  void cause_on_furni(std::size_t stack, BoxId trigger, const Box& effect, Who who) {
    if (who > Who::Secondary) {
      may_cause(stack, trigger);
      if (who == Who::Triggering && trigger == BoxId::StateChanged && room_.stacks[stack].has_box(trigger))
        listen_to_itself(stack);
      return;
    }
    for (const std::uint32_t furni : effect.list(who)) cause(stack, trigger, furni);
  }

  // Through a node of its own, since a loop is known by having more than one.
  void listen_to_itself(std::size_t stack) {
    next_[stack].push_back(next_.size());
    next_.push_back({stack});
  }

  void add_write(std::size_t stack, const Box& effect, VariableId variable) {
    cause(stack, BoxId::VarChanged, variable);
    if (variable == FurniState) cause_on_furni(stack, BoxId::StateChanged, effect, effect.target);
    if (variable != UserX && variable != UserY) return;
    may_cause(stack, BoxId::WalkOnFurni);
    may_cause(stack, BoxId::WalkOffFurni);
  }

  void add_effect(std::size_t stack, const Box& effect) {
    using enum BoxId;
    if (effect.id() == ChangeVar || effect.id() == GiveVar) add_write(stack, effect, effect.variable);
    if (effect.id() == SendSignal && antennas_.contains(effect.text)) next_[stack].push_back(antennas_.at(effect.text));
    if (const auto called = static_cast<std::size_t>(effect.number); effect.id() == CallStack) {
      if (called == stack) listen_to_itself(stack);
      next_[stack].push_back(called);
    }
    if (effect.id() == Teleport) cause_on_furni(stack, WalkOnFurni, effect, effect.place);
    for (const BoxId trigger : effect.type->sets_off) {
      if (trigger == GameStarts || trigger == GameEnds) cause(stack, trigger, anything);
      may_cause(stack, trigger);
    }
    for (const std::string_view start : effect.type->writes) {
      for (VariableId variable = 0; variable < FirstDeclared; ++variable) {
        if (room_.variables[variable].name.starts_with(start)) add_write(stack, effect, variable);
      }
    }
  }

  const Room& room_;
  bool with_doubtful_;
  bool has_doubtful_ = false;
  Graph next_;
  std::unordered_map<std::uint64_t, std::size_t> events_;
  std::unordered_map<std::string_view, std::size_t> antennas_;
};

// Adds the nodes that can be reached from `start` and have not been seen, each after all that it leads to.
void explore(const Graph& graph, std::size_t start, std::vector<bool>& is_seen, std::vector<std::size_t>& finished) {
  if (is_seen[start]) return;
  is_seen[start] = true;
  for (std::vector<std::pair<std::size_t, std::size_t>> path = {{start, 0}}; !path.empty();) {
    auto& [node, edge] = path.back();
    if (edge == graph[node].size()) {
      finished.push_back(node);
      path.pop_back();
    } else if (const std::size_t next = graph[node][edge++]; !is_seen[next]) {
      is_seen[next] = true;
      path.emplace_back(next, 0);
    }
  }
}

// The stacks of each loop, in the order of the file: Kosaraju's strongly connected components, without recursion.
Graph loops_of(const Graph& forwards, std::size_t stack_count) {
  Graph backwards(forwards.size());
  std::vector<bool> is_seen(forwards.size());
  std::vector<std::size_t> order;
  for (std::size_t node = 0; node < forwards.size(); ++node) {
    for (const std::size_t next : forwards[node]) backwards[next].push_back(node);
    explore(forwards, node, is_seen, order);
  }
  is_seen.assign(is_seen.size(), false);
  Graph loops;
  for (const std::size_t node : order | std::views::reverse) {
    std::vector<std::size_t> component;
    explore(backwards, node, is_seen, component);
    if (component.size() < 2) continue;
    std::erase_if(component, [&](std::size_t each) { return each >= stack_count; });
    std::ranges::sort(component);
    loops.push_back(std::move(component));
  }
  return loops;
}

void warn_of_loop(Room& room, const std::vector<std::size_t>& loop) {
  constexpr std::size_t most_named = 8;
  std::string names;
  for (std::size_t place = 0; place < std::min(loop.size(), most_named + 1); ++place)
    add_to_list(names, place == most_named ? "…" : written_name(room.stacks[loop[place]].name));
  room.warnings.add(room.stacks[loop.front()].span, msg::loop_of_stacks(names), msg::loops_are_cut());
}

}  // namespace

// Only plain loops earn a warning, but every loop that could be has its passes counted.
void find_loops(Room& room) {
  const Causes plain(room, false);
  Graph loops = loops_of(plain.graph(), room.stacks.size());
  for (const std::vector<std::size_t>& loop : loops) warn_of_loop(room, loop);
  if (plain.has_doubtful()) loops = loops_of(Causes(room, true).graph(), room.stacks.size());
  for (const std::vector<std::size_t>& loop : loops) {
    for (std::uint32_t place = 0; place < loop.size(); ++place) {
      room.stacks[loop[place]].loop = static_cast<std::uint32_t>(room.loop_sizes.size());
      room.stacks[loop[place]].place_in_loop = place;
    }
    room.loop_sizes.push_back(loop.size());
  }
}

}  // namespace sindarin::wired
