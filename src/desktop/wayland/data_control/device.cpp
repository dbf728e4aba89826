#include "desktop/wayland/data_control/device.hpp"

#include "desktop/wayland/data_control/protocol.hpp"

namespace sindarin::wayland::data_control {

Device::Device(wire::Display& display, const wire::Seat& seat)
    : display_(display), manager_(display.bind(protocol::manager())) {
  const wire::Display::Lock lock = display.lock();
  device_ = manager_.make(protocol::device(), "get_data_device", {wire::NewObject{}, seat.proxy()},
                          [this](const wire::Event& event) { note(event); });
}

void Device::note(const wire::Event& event) {
  if (event.name == "data_offer") {
    announced_ = std::make_shared<Offer>();
    announced_->proxy = device_.adopt(
        protocol::offer(), event.values[0].o,
        [offer = announced_.get()](const wire::Event& format) { offer->formats.emplace_back(format.values[0].s); });
  } else if (event.name == "selection" && event.values[0].o != nullptr) {
    current_ = announced_;
  } else {
    current_ = nullptr;
  }
}

std::shared_ptr<const Device::Offer> Device::offer() {
  const wire::Display::Lock lock = display_.lock();
  return current_;
}

posix::Descriptor Device::ask(const Offer& offer, const std::string& format) {
  // The pipe is emptied only between the run's pauses, so its size sets the speed.
  constexpr int roomy = 1 << 20;
  posix::Pipe pipe;
  fcntl(pipe.reader.get(), F_SETPIPE_SZ, roomy);
  offer.proxy.send("receive", {format.c_str(), pipe.writer.get()});
  display_.flush();
  return std::move(pipe.reader);
}

wire::Proxy Device::own(const std::vector<std::string>& formats, wire::Handler handler) const {
  wire::Proxy source = manager_.make(protocol::source(), "create_data_source", {wire::NewObject{}}, std::move(handler));
  for (const std::string& format : formats) source.send("offer", {format.c_str()});
  device_.send("set_selection", {source});
  return source;
}

}  // namespace sindarin::wayland::data_control
