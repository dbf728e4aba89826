#pragma once

#include <atomic>
#include <nlohmann/json.hpp>

#include "desktop/wayland/kwin/kwin_bus.hpp"

namespace sindarin::wayland::kwin {

// script.js, which is loaded into KWin at the first order. A script cannot be called, so it keeps a call of its own
// waiting here, and each order is the answer to one. Orders are only data.
class Script {
 public:
  explicit Script(KwinBus& bus);
  ~Script();
  Script(const Script&) = delete;
  Script& operator=(const Script&) = delete;

  // Before any other thread asks. Throws DesktopUnavailable.
  void start();
  // For any thread. Throws DesktopUnavailable.
  nlohmann::json ask(const char* order, nlohmann::json details = nlohmann::json::object());
  // No other script ever has it.
  [[nodiscard]] const std::string& name() const { return name_; }
  void unload();

 private:
  void take_call(const Incoming& call);
  void await(const std::function<bool()>& is_met);

  KwinBus& bus_;
  std::string name_;
  bool is_loaded_ = false;
  std::mutex asking_;
  std::int64_t orders_ = 0;
  std::mutex mutex_;
  std::condition_variable news_;
  std::optional<Incoming> waiting_;
  nlohmann::json result_;
};

// And its file. It does nothing if there is none of that name.
void unload_script(KwinBus& bus, const std::string& name);

}  // namespace sindarin::wayland::kwin
