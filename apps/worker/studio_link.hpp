#pragma once

#include <deque>
#include <mutex>

#include "system/pause.hpp"
#include "system/this_process.hpp"
#include "worker/protocol.hpp"

namespace sindarin::worker {

// The worker's end of its pipes to the Studio. It is also where `print` goes.
class StudioLink final : public TextSink {
 public:
  explicit StudioLink(system::ThisProcess& process);

  // Waits for it. Nothing if the Studio has gone.
  static std::optional<Order> read_order();
  // From now on a thread takes the orders, each of which is news; losing the Studio is a stop. It lasts as long as the
  // process.
  void listen();
  // What the Studio's Pause button sets.
  Pause& pause() { return pause_; }
  // The oldest one of that kind.
  template <typename Kind>
  std::optional<Kind> take() {
    const std::scoped_lock lock(mutex_);
    const auto found =
        std::ranges::find_if(orders_, [](const Order& order) { return std::holds_alternative<Kind>(order); });
    if (found == orders_.end()) return std::nullopt;
    Kind order = std::get<Kind>(std::move(*found));
    orders_.erase(found);
    return order;
  }

  // It waits while the Studio is behind, so an endless `print` takes no memory; but never holds up a stop.
  void send(const Notice& notice) { output_->write(encode(notice)); }
  void write(std::string_view text) override;
  bool catch_up() override { return output_->catch_up(); }
  void finish() { output_->finish(); }

 private:
  Stop& stop_;
  Pause pause_{stop_};
  std::unique_ptr<system::Output> output_;
  std::mutex mutex_;
  std::deque<Order> orders_;
};

}  // namespace sindarin::worker
