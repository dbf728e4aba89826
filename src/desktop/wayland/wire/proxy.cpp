#include "desktop/wayland/wire/proxy.hpp"

#include <algorithm>
#include <new>

#include "desktop/wayland/wire/library.hpp"

namespace sindarin::wayland::wire {

struct Proxy::State {
  std::recursive_mutex& mutex;
  const Interface& kind;
  wl_proxy* proxy;
  std::shared_ptr<const Handler> handler;
};

namespace {

std::array<wl_argument, 8> to_values(Arguments arguments) {
  std::array<wl_argument, 8> values{};
  std::ranges::transform(arguments, values.begin(), &Argument::value);
  return values;
}

int pass_event(const void* handler, void* /*proxy*/, std::uint32_t /*opcode*/, const wl_message* message,
               wl_argument* values) {
  const std::shared_ptr<const Handler> kept = *static_cast<const std::shared_ptr<const Handler>*>(handler);
  (*kept)({.name = message->name, .values = values});
  return 0;
}

}  // namespace

Argument::Argument(const Proxy& object) : value{.o = object.object()} {}

Proxy::Proxy(std::recursive_mutex& mutex, const Interface& kind, wl_proxy* proxy, Handler handler) {
  if (proxy == nullptr) throw std::bad_alloc();
  state_.reset(new State{.mutex = mutex, .kind = kind, .proxy = proxy});
  if (!handler) return;
  state_->handler = std::make_shared<const Handler>(std::move(handler));
  SINDARIN_WL(proxy_add_dispatcher)(proxy, pass_event, &state_->handler, nullptr);
}

void Proxy::Destroy::operator()(State* state) const {
  const std::scoped_lock lock(state->mutex);
  const std::unique_ptr<State> owned(state);
  for (const std::string_view farewell : {"destroy", "release"}) {
    if (const std::optional<std::uint32_t> opcode = state->kind.opcode_of(farewell))
      SINDARIN_WL(proxy_marshal_array)(state->proxy, *opcode, to_values({}).data());
  }
  SINDARIN_WL(proxy_destroy)(state->proxy);
}

wl_object* Proxy::object() const {
  return state_ ? reinterpret_cast<wl_object*>(state_->proxy) : nullptr;
}

void Proxy::send(std::string_view request, Arguments arguments) const {
  SINDARIN_WL(proxy_marshal_array)(state_->proxy, state_->kind.opcode_of(request).value(), to_values(arguments).data());
}

Proxy Proxy::make(const Interface& kind, std::string_view request, Arguments arguments, Handler handler) const {
  // No event may be passed on before it has its handler.
  const std::scoped_lock lock(state_->mutex);
  wl_proxy* const made = SINDARIN_WL(proxy_marshal_array_constructor_versioned)(
      state_->proxy, state_->kind.opcode_of(request).value(), to_values(arguments).data(), kind.get(), kind.version());
  return {state_->mutex, kind, made, std::move(handler)};
}

Proxy Proxy::adopt(const Interface& kind, wl_object* announced, Handler handler) const {
  return {state_->mutex, kind, reinterpret_cast<wl_proxy*>(announced), std::move(handler)};
}

}  // namespace sindarin::wayland::wire
