#pragma once

#include "desktop/wayland/kwin/script.hpp"
#include "desktop/wayland/ports/compositor.hpp"
#include "desktop/x11/connection/connection.hpp"

namespace sindarin::wayland::kwin {

class ScriptWindows final : public WindowPort {
 public:
  ScriptWindows(Script& script, std::function<const MonitorMap&()> monitors)
      : script_(script), monitors_(std::move(monitors)) {}

  const std::vector<WindowFacts>& windows() override;
  void activate(WindowId window) override { order("activate", window); }
  void place(WindowId window, const Box& client) override;
  void close(WindowId window) override { order("close", window); }
  void set_state(WindowId window, WindowState state) override;
  Box work_area(std::size_t monitor) override;
  Freezer* freezer() override { return nullptr; }

 private:
  x11::Connection& xwayland();
  nlohmann::json ask_for_news();
  WindowFacts read(const nlohmann::json& told);
  Box inside_x11_borders(WindowId window, const Box& frame);
  std::optional<WindowFacts> find(WindowId window);
  void order(const char* name, WindowId window, nlohmann::json details = nlohmann::json::object());

  Script& script_;
  std::function<const MonitorMap&()> monitors_;
  std::vector<WindowFacts> windows_;
  std::int64_t version_ = 0;
  std::optional<x11::Connection> xwayland_;
};

}  // namespace sindarin::wayland::kwin
