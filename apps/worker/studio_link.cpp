#include "worker/studio_link.hpp"

#include <iostream>
#include <thread>

#include "base/text/text.hpp"

namespace sindarin::worker {

StudioLink::StudioLink(system::ThisProcess& process)
    : stop_(process.stop()), output_(process.open_output(system::Stream::Output, system::Output::Mode::Immediate)) {}

std::optional<Order> StudioLink::read_order() {
  std::string line;
  return std::getline(std::cin, line) ? decode_order(line) : std::nullopt;
}

void StudioLink::listen() {
  std::thread([this] {
    while (std::optional<Order> order = read_order()) {
      if (std::holds_alternative<StopNow>(*order)) {
        stop_.request(StopCause::User);
        continue;
      }
      if (const auto* wish = std::get_if<SetPaused>(&*order)) {
        pause_.set(wish->is_paused);
        continue;
      }
      const std::scoped_lock lock(mutex_);
      orders_.push_back(*std::move(order));
      stop_.ring();
    }
    stop_.request(StopCause::User);
  }).detach();
}

void StudioLink::write(std::string_view text) {
  constexpr std::size_t longest_print = 20'000;
  text.remove_suffix(text.ends_with('\n') ? 1 : 0);
  send(Printed{clipped(text, longest_print) + "\n"});
}

}  // namespace sindarin::worker
