#include "desktop/wayland/sway/tree_windows.hpp"

#include <thread>

#include "base/long_work.hpp"
#include "base/text/text.hpp"
#include "desktop/wayland/sway/messages.hpp"

namespace sindarin::wayland::sway {

WindowFacts TreeWindows::as_it_will_return(WindowFacts window) {
  if (window.state != WindowState::Minimized) before_minimizing_.erase(window.serial);
  if (const auto before = before_minimizing_.find(window.serial); before != before_minimizing_.end())
    window.client = before->second.facts.client;
  return window;
}

const std::vector<WindowFacts>& TreeWindows::windows() {
  read_tree();
  for (const TreeWindow& window : tree_) {
    const std::optional<std::string> correction = resizing_.correction_for(window);
    if (!correction) continue;
    command(TreeWindow(window), *correction);
    read_tree();
    break;
  }
  return facts_;
}

// sway does not tell whose dialog a Wayland window is, but lets every dialog float. So one is taken for a dialog if it
// is seen to open floating while another of the same process has the focus.
void TreeWindows::find_owners(std::vector<TreeWindow>& tree) const {
  const auto focused = std::ranges::find_if(facts_, &WindowFacts::has_focus);
  for (TreeWindow& window : tree) {
    WindowFacts& facts = window.facts;
    if (is_x11_window(facts.id)) continue;
    if (const auto known = std::ranges::find(facts_, facts.id, &WindowFacts::id); known != facts_.end()) {
      facts.owner = known->owner;
    } else if (window.is_floating && focused != facts_.end() && focused->process == facts.process) {
      facts.owner = focused->id;
    }
  }
}

void TreeWindows::read_tree() {
  // sway has no event for a window that is moved or resized, or for a launcher that takes the keys.
  constexpr std::chrono::milliseconds trusted_for(5);
  changes_.rings_for_windows = true;
  const std::uint64_t changes = changes_.windows;
  if (changes == changes_when_read_ && std::chrono::steady_clock::now() < fresh_until_) return;
  if (std::string text = ipc_.ask_for_text(Ipc::Type::Tree); text != tree_text_) {
    const Json nodes = Ipc::parse(text);
    std::vector<TreeWindow> tree = windows_in(nodes);
    find_owners(tree);
    tree_ = std::move(tree);
    tree_text_ = std::move(text);
    facts_ = bars_in(nodes, tree_);
    for (const TreeWindow& window : tree_) facts_.push_back(as_it_will_return(window.facts));
  }
  changes_when_read_ = changes;
  fresh_until_ = std::chrono::steady_clock::now() + trusted_for;
}

std::optional<TreeWindow> TreeWindows::find(WindowId window) {
  read_tree();
  const auto found = std::ranges::find(tree_, window, [](const TreeWindow& each) { return each.facts.id; });
  return found == tree_.end() ? std::nullopt : std::optional(*found);
}

void TreeWindows::command(const TreeWindow& window, const std::string& text) {
  const std::optional<std::string> error =
      ipc_.try_to_run(std::array{"[con_id=" + std::to_string(window.facts.serial) + "] " + text});
  ++changes_.windows;
  if (error && find(window.facts.id)) throw Failure(msg::sway_refuses(printable(*error)));
}

void TreeWindows::activate(WindowId window) {
  const std::optional<TreeWindow> found = find(window);
  if (!found) return;
  std::string steps = "focus";
  if (const auto before = before_minimizing_.extract(found->facts.serial)) {
    // Whatever comes out of the scratchpad floats.
    if (!before.mapped().is_floating) steps += ", floating disable";
    if (before.mapped().is_fullscreen) steps += ", fullscreen enable";
  }
  command(*found, steps);
}

void TreeWindows::place(WindowId window, const Box& client) {
  const std::optional<TreeWindow> found = find(window);
  if (found && found->facts.state == WindowState::Minimized) activate(window);
  if (!found) return;
  // In one command, or the program would be told two sizes and might settle on the first.
  const std::string placing = placing_of(found->facts, client);
  command(*found, "fullscreen disable, floating enable, " + placing);
  // It may have another frame now that it floats.
  const std::optional<TreeWindow> now = find(window);
  if (now && placing_of(now->facts, client) != placing) command(*now, placing_of(now->facts, client));
  resizing_.begin(*found, client);
}

void TreeWindows::close(WindowId window) {
  if (const std::optional<TreeWindow> found = find(window)) command(*found, "kill");
}

void TreeWindows::set_state(WindowId window, WindowState state) {
  std::optional<TreeWindow> found = find(window);
  if (!found || found->facts.state == state || found->facts.state == WindowState::Minimized) return;
  std::optional<Box> normal = found->is_floating ? resizing_.normal_place_of(*found) : std::nullopt;
  std::string steps = "fullscreen disable";
  // sway saves its place, which must be right by then.
  if (normal && !found->is_fullscreen) steps += ", " + placing_of(found->facts, *normal);
  if (state == WindowState::Maximized) steps += ", fullscreen enable";
  if (state == WindowState::Minimized) steps += ", move scratchpad";
  if (!normal && !found->is_fullscreen) normal = found->facts.client;
  command(*found, steps);

  const std::optional<TreeWindow> after = find(window);
  if (!after) return;
  resizing_.begin(*found, normal.value_or(after->facts.client));
  if (state != WindowState::Minimized) return;
  found->facts.client = found->is_fullscreen ? found->monitor : *normal;
  before_minimizing_.insert_or_assign(found->facts.serial, *found);
  tree_text_.clear();
  ++changes_.windows;
}

// A new window is listed at once, but takes a click for one on its frame until its program has answered. sway waits
// 200 ms for that, perhaps after another program.
std::optional<TreeWindow> TreeWindows::at(Spot spot, bool may_ask) {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
  while (may_ask) {
    const bool is_late = std::chrono::steady_clock::now() > give_up;
    read_tree();
    const std::optional<TreeWindow> window = top_at(spot);
    if (!window || !window->may_be_unplaced || borderless_.contains(window->facts.serial)) break;
    if (is_late) borderless_.insert(window->facts.serial);
    check_for_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return top_at(spot);
}

std::optional<TreeWindow> TreeWindows::top_at(Spot spot) const {
  for (const TreeWindow& window : tree_) {
    const Box& box = window.facts.frame;
    if (window.facts.is_shown && spot.x >= box.x && spot.x < box.x + box.width && spot.y >= box.y &&
        spot.y < box.y + box.height)
      return window;
  }
  return std::nullopt;
}

void TreeWindows::snap(const TreeWindow& window) {
  const Box& frame = window.facts.frame;
  const std::pair place(window.facts.serial, frame);
  if (!window.is_floating || window.is_fullscreen || std::exchange(snapped_, place) == place) return;
  // It refuses for a tile of a floating group, which is then left as it is.
  std::ignore = ipc_.try_to_run(
      std::array{"[con_id=" + std::to_string(window.facts.serial) + "] " + moving_to(frame.x, frame.y)});
}

Box TreeWindows::work_area(std::size_t monitor) {
  const MonitorMap& map = monitors_();
  for (const Json& workspace : ipc_.ask(Ipc::Type::Workspaces)) {
    if (is_set(workspace, "visible") && text_of(workspace, "output") == map.monitors()[monitor].name)
      return box_of(workspace, "rect");
  }
  return map.to_box(map.regions()[monitor]);
}

}  // namespace sindarin::wayland::sway
