#include "desktop/wayland/sway/capture.hpp"

#include "desktop/wayland/sway/protocol.hpp"

namespace sindarin::wayland::sway {

void Capture::start(const std::optional<Region>& part) {
  constexpr bool with_pointer = false;
  const auto handler = [this](const wire::Event& event) { note(event); };
  stage_ = Stage::Asked;
  is_upside_down_ = false;
  damage_.clear();
  if (part) {
    frame_ =
        manager_.make(protocol::copy_frame(), "capture_output_region",
                      {wire::NewObject{}, with_pointer, output_, part->x, part->y, part->width, part->height}, handler);
  } else {
    frame_ =
        manager_.make(protocol::copy_frame(), "capture_output", {wire::NewObject{}, with_pointer, output_}, handler);
  }
}

void Capture::note(const wire::Event& event) {
  const wl_argument* const values = event.values;
  if (event.name == "buffer") {
    offer_buffer({.format = values[0].u, .width = values[1].u, .height = values[2].u, .stride = values[3].u});
  } else if (event.name == "flags") {
    is_upside_down_ = (values[0].u & 1U) != 0;
  } else if (event.name == "damage") {
    damage_.push_back({values[0].u, values[1].u, values[2].u, values[3].u});
  } else {
    end(event.name == "ready" ? Stage::Ready : Stage::Failed);
  }
}

void Capture::offer_buffer(const wire::SharedBuffer::Shape& shape) {
  try {
    if (!buffer_ || buffer_->shape() != shape) buffer_.emplace(shm_, shape);
  } catch (const Failure&) {
    end(Stage::Failed);
    return;
  }
  frame_.send(when_ == When::AtNextChange ? "copy_with_damage" : "copy", {buffer_->proxy()});
  stage_ = Stage::Waiting;
}

void Capture::end(Stage stage) {
  stage_ = stage;
  frame_ = {};
  if (on_end_) on_end_();
}

}  // namespace sindarin::wayland::sway
