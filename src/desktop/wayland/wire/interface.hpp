#pragma once

#include <wayland-util.h>

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sindarin::wayland::wire {

// What libwayland must know of one kind of object. Messages are listed in their protocol's order as "name:signature",
// with libwayland's letters. Requests may end at the last that is used, but every event of that version must be there.
class Interface {
 public:
  // `announced` is the kind of the objects that its events bring.
  Interface(const char* name, int version, std::string_view requests, std::string_view events = {},
            const Interface* announced = nullptr);
  Interface(const Interface&) = delete;
  Interface& operator=(const Interface&) = delete;

  [[nodiscard]] const wl_interface* get() const { return &table_; }
  [[nodiscard]] const char* name() const { return table_.name; }
  [[nodiscard]] std::uint32_t version() const { return static_cast<std::uint32_t>(table_.version); }
  [[nodiscard]] std::optional<std::uint32_t> opcode_of(std::string_view request) const;

 private:
  using Kinds = std::array<const wl_interface*, 8>;

  std::vector<wl_message> read(std::string_view list);

  std::deque<std::string> words_;
  Kinds any_kinds_{};
  Kinds announced_kinds_{};
  std::vector<wl_message> requests_;
  std::vector<wl_message> events_;
  wl_interface table_;
};

}  // namespace sindarin::wayland::wire
