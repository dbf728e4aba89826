#pragma once

#include <QTimer>
#include <array>
#include <functional>
#include <optional>

namespace sindarin::studio {

// A macro's keys and clicks look like the user's. But each macro says beforehand that it is about to send some, so a
// press is the user's if no macro has lately been at that device.
class InputOrigin final : public QObject {
 public:
  enum class Device : std::uint8_t { Keyboard, Mouse };

  // `catch_up` takes in all that the macros have said so far.
  explicit InputOrigin(std::function<void()> catch_up);

  void note_macro_at(Device device) { lately(device).start(); }
  // The device of the latest press, if that may have been a macro's.
  [[nodiscard]] std::optional<Device> doubt() const { return doubt_; }

 private:
  bool eventFilter(QObject* watched, QEvent* event) override;
  QTimer& lately(Device device) { return lately_.at(static_cast<std::size_t>(device)); }

  std::function<void()> catch_up_;
  std::array<QTimer, 2> lately_;
  std::optional<Device> doubt_;
};

}  // namespace sindarin::studio
