#pragma once

#include "desktop/wayland/wire/outputs.hpp"
#include "desktop/wayland/wire/shared_memory.hpp"

namespace sindarin::wayland::sway {

// One copy at a time of a monitor's pixels, which sway makes when it next draws. All of it is used under the Display's
// lock.
class Capture {
 public:
  enum class When : std::uint8_t { AtNextFrame, AtNextChange };
  enum class Stage : std::uint8_t { Idle, Asked, Waiting, Ready, Failed };

  // `on_end` is called as a Handler is, and may start it again.
  Capture(const wire::Proxy& manager, const wire::Proxy& shm, const wire::Proxy& output, When when,
          std::function<void()> on_end = {})
      : manager_(manager), shm_(shm), output_(output), when_(when), on_end_(std::move(on_end)) {}

  // Of that part, in the compositor's units, or else of the whole.
  void start(const std::optional<Region>& part);
  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] bool is_under_way() const { return stage_ == Stage::Asked || stage_ == Stage::Waiting; }

  // These three are for one that is ready.
  [[nodiscard]] const wire::SharedBuffer& buffer() const { return *buffer_; }
  [[nodiscard]] bool is_upside_down() const { return is_upside_down_; }
  // Of the whole monitor, in its pixels before they are turned.
  [[nodiscard]] const std::vector<Region>& damage() const { return damage_; }

 private:
  void note(const wire::Event& event);
  void offer_buffer(const wire::SharedBuffer::Shape& shape);
  void end(Stage stage);

  const wire::Proxy& manager_;
  const wire::Proxy& shm_;
  const wire::Proxy& output_;
  When when_;
  std::function<void()> on_end_;
  Stage stage_ = Stage::Idle;
  bool is_upside_down_ = false;
  std::vector<Region> damage_;
  std::optional<wire::SharedBuffer> buffer_;
  wire::Proxy frame_;
};

}  // namespace sindarin::wayland::sway
