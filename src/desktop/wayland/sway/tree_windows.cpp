#include "desktop/wayland/sway/tree_windows.hpp"

#include <cmath>

#include "base/text/text.hpp"
#include "desktop/wayland/sway/messages.hpp"

namespace sindarin::wayland::sway {
namespace {

std::string in_units(double first, double second) {
  return std::to_string(std::llround(first)) + " px " + std::to_string(std::llround(second)) + " px";
}

std::string placing_of(const WindowFacts& window, const Box& client) {
  const Box& inner = window.client;
  const Box& outer = window.frame;
  return "resize set " +
         in_units(client.width + outer.width - inner.width, client.height + outer.height - inner.height) +
         ", move absolute position " + in_units(client.x + outer.x - inner.x, client.y + outer.y - inner.y);
}

}  // namespace

WindowFacts TreeWindows::as_it_will_return(WindowFacts window) {
  if (window.state != WindowState::Minimized) before_minimizing_.erase(window.serial);
  if (const auto before = before_minimizing_.find(window.serial); before != before_minimizing_.end())
    window.client = before->second.facts.client;
  return window;
}

const std::vector<WindowFacts>& TreeWindows::windows() {
  // sway has no event for a window that is moved or resized, or for a launcher that takes the keys.
  constexpr std::chrono::milliseconds trusted_for(5);
  changes_.rings_for_windows = true;
  const std::uint64_t changes = changes_.windows;
  if (changes == changes_when_read_ && std::chrono::steady_clock::now() < fresh_until_) return facts_;
  if (std::string text = ipc_.ask_for_text(Ipc::Type::Tree); text != tree_text_) {
    tree_ = windows_in(Ipc::parse(text));
    tree_text_ = std::move(text);
    facts_.clear();
    for (const TreeWindow& window : tree_) facts_.push_back(as_it_will_return(window.facts));
  }
  changes_when_read_ = changes;
  fresh_until_ = std::chrono::steady_clock::now() + trusted_for;
  return facts_;
}

std::optional<TreeWindow> TreeWindows::find(WindowId window) {
  windows();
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
  std::optional<TreeWindow> found = find(window);
  if (found && found->facts.state == WindowState::Minimized) activate(window);
  if (!found) return;
  // In one command, or the program would be told two sizes and might settle on the first.
  const std::string placing = placing_of(found->facts, client);
  command(*found, "fullscreen disable, floating enable, " + placing);
  // It may have another frame now that it floats.
  found = find(window);
  if (found && placing_of(found->facts, client) != placing) command(*found, placing_of(found->facts, client));
}

void TreeWindows::close(WindowId window) {
  if (const std::optional<TreeWindow> found = find(window)) command(*found, "kill");
}

void TreeWindows::set_state(WindowId window, WindowState state) {
  const std::optional<TreeWindow> found = find(window);
  if (!found || found->facts.state == state || found->facts.state == WindowState::Minimized) return;
  if (state == WindowState::Minimized) {
    before_minimizing_.insert_or_assign(found->facts.serial, *found);
    command(*found, "fullscreen disable, move scratchpad");
  } else {
    command(*found, state == WindowState::Maximized ? "fullscreen enable" : "fullscreen disable");
  }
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
