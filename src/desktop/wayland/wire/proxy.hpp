#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <memory>
#include <mutex>

#include "desktop/wayland/wire/interface.hpp"

struct wl_proxy;

namespace sindarin::wayland::wire {

class Proxy;

struct Event {
  std::string_view name;
  const wl_argument* values;
};
// It runs on the Display's thread, under its lock, and must not wait. It may destroy its own Proxy.
using Handler = std::function<void(const Event&)>;

// Stands for the object that a request makes.
struct NewObject {};

struct Argument {
  template <std::integral Number>
  Argument(Number number) : value{.u = static_cast<std::uint32_t>(number)} {}
  Argument(double number) : value{.f = wl_fixed_from_double(number)} {}
  Argument(const char* text) : value{.s = text} {}
  Argument(std::nullptr_t) : value{.o = nullptr} {}
  Argument(NewObject /*made*/) : value{.o = nullptr} {}
  Argument(const Proxy& object);

  wl_argument value;
};
using Arguments = std::initializer_list<Argument>;

// One of this client's objects, which must not outlast its Display. Requests leave at the Display's next flush.
class Proxy {
 public:
  Proxy() = default;

  explicit operator bool() const { return state_ != nullptr; }
  [[nodiscard]] wl_object* object() const;

  void send(std::string_view request, Arguments arguments = {}) const;
  [[nodiscard]] Proxy make(const Interface& kind, std::string_view request, Arguments arguments,
                           Handler handler = {}) const;
  // For an object that one of its events has brought.
  [[nodiscard]] Proxy adopt(const Interface& kind, wl_object* announced, Handler handler) const;

 private:
  friend class Display;
  struct State;
  struct Destroy {
    void operator()(State* state) const;
  };

  Proxy(std::recursive_mutex& mutex, const Interface& kind, wl_proxy* proxy, Handler handler);

  std::unique_ptr<State, Destroy> state_;
};

}  // namespace sindarin::wayland::wire
