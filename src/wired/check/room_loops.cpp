#include <ranges>
#include <unordered_map>

#include "base/text/text.hpp"
#include "wired/check/messages.hpp"
#include "wired/check/room.hpp"

namespace sindarin::wired {
namespace {

using Graph = std::vector<std::vector<std::size_t>>;

// The stacks come first. Variables and antennas are nodes too, between the stacks that write or send and those that
// listen, which keeps the graph as small as the room.
Graph graph_of(const Room& room) {
  Graph next(room.stacks.size() + room.variables.size());
  std::unordered_map<std::string_view, std::size_t> antennas;
  const auto node_of = [&](const Box& box) {
    if (box.id() != BoxId::SendSignal && box.id() != BoxId::HearSignal) return room.stacks.size() + box.variable;
    const auto [antenna, is_new] = antennas.try_emplace(box.text, next.size());
    if (is_new) next.emplace_back();
    return antenna->second;
  };
  for (std::size_t i = 0; i < room.stacks.size(); ++i) {
    const Stack& stack = room.stacks[i];
    for (const Box& trigger : stack.triggers) {
      if (trigger.id() != BoxId::HearSignal && trigger.id() != BoxId::VarChanged) continue;
      const std::size_t from = node_of(trigger);
      next[from].push_back(i);
    }
    if (stack.groups.empty() || stack.groups.front().delay != Duration{}) continue;
    for (const Box& effect : stack.groups.front().effects) {
      if (effect.id() == BoxId::RemoveVar || effect.id() == BoxId::ShowMessage) continue;
      const std::size_t to = node_of(effect);
      next[i].push_back(to);
    }
  }
  return next;
}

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

void note_loop(Room& room, std::vector<std::size_t> nodes) {
  constexpr std::size_t most_named = 8;
  std::erase_if(nodes, [&](std::size_t node) { return node >= room.stacks.size(); });
  std::ranges::sort(nodes);
  std::string names;
  for (std::size_t place = 0; place < nodes.size(); ++place) {
    Stack& stack = room.stacks[nodes[place]];
    stack.loop = room.loop_sizes.size();
    stack.place_in_loop = place;
    if (place <= most_named) add_to_list(names, place == most_named ? "…" : stack.name);
  }
  room.loop_sizes.push_back(nodes.size());
  room.warnings.add(room.stacks[nodes.front()].span, msg::loop_of_stacks(names), msg::loops_are_cut());
}

}  // namespace

// Kosaraju's strongly connected components, without recursion.
void find_loops(Room& room) {
  const Graph forwards = graph_of(room);
  Graph backwards(forwards.size());
  std::vector<bool> is_seen(forwards.size());
  std::vector<std::size_t> order;
  for (std::size_t node = 0; node < forwards.size(); ++node) {
    for (const std::size_t next : forwards[node]) backwards[next].push_back(node);
    explore(forwards, node, is_seen, order);
  }
  is_seen.assign(is_seen.size(), false);
  for (const std::size_t node : order | std::views::reverse) {
    std::vector<std::size_t> component;
    explore(backwards, node, is_seen, component);
    if (component.size() > 1) note_loop(room, std::move(component));
  }
}

}  // namespace sindarin::wired
