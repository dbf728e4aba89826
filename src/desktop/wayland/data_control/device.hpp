#pragma once

#include "desktop/wayland/wire/seat.hpp"

namespace sindarin::wayland::data_control {

// The seat's clipboard, and what is on offer there.
class Device {
 public:
  struct Offer {
    std::vector<std::string> formats;
    wire::Proxy proxy;
  };

  Device(wire::Display& display, const wire::Seat& seat);

  // Another one for each copy. Null while the clipboard is empty.
  std::shared_ptr<const Offer> offer();
  // Gives the pipe by which its owner will send that format.
  posix::Descriptor ask(const Offer& offer, const std::string& format);
  // The handler gets the source's events.
  [[nodiscard]] wire::Proxy own(const std::vector<std::string>& formats, wire::Handler handler) const;
  void clear() const { device_.send("set_selection", {nullptr}); }

 private:
  void note(const wire::Event& event);

  wire::Display& display_;
  std::shared_ptr<Offer> announced_;
  std::shared_ptr<Offer> current_;
  wire::Proxy manager_;
  wire::Proxy device_;
};

}  // namespace sindarin::wayland::data_control
