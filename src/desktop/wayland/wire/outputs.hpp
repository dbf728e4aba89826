#pragma once

#include <deque>
#include <span>

#include "base/values/geometry.hpp"
#include "desktop/wayland/wire/display.hpp"

namespace sindarin::wayland::wire {

struct OutputFacts {
  std::string name;
  Region place;            // In the compositor's units.
  std::int64_t width = 0;  // In pixels, before it is turned.
  std::int64_t height = 0;
  std::int32_t transform = 0;  // As wl_output has them: quarter turns, and 4 more if it is mirrored.

  [[nodiscard]] bool is_on_its_side() const { return transform % 2 != 0; }
  friend bool operator==(const OutputFacts&, const OutputFacts&) = default;
};

// The monitors as they were when it was made. Any change to them loses the desktop.
class Outputs {
 public:
  struct Output {
    OutputFacts facts;
    const Proxy* proxy;
  };

  explicit Outputs(Display& display);
  ~Outputs() { display_.on_change_of_globals({}); }
  Outputs(const Outputs&) = delete;
  Outputs& operator=(const Outputs&) = delete;

  // The nearest to the origin first.
  [[nodiscard]] std::span<const Output> all() const { return all_; }
  [[nodiscard]] bool has_changed() const { return has_changed_; }
  // Throws DesktopUnavailable if a change has been heard of.
  void require_unchanged() const;

 private:
  struct Followed {
    OutputFacts latest;
    std::optional<OutputFacts> first;
    Proxy output;
    Proxy logical;
  };

  void note(Followed& followed, const Event& event);
  void note_change();

  Display& display_;
  std::atomic<bool> has_changed_ = false;
  std::vector<Output> all_;
  std::deque<Followed> followed_;
};

}  // namespace sindarin::wayland::wire
