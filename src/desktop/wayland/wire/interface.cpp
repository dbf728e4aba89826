#include "desktop/wayland/wire/interface.hpp"

#include <algorithm>

namespace sindarin::wayland::wire {

Interface::Interface(const char* name, int version, std::string_view requests, std::string_view events,
                     const Interface* announced)
    : requests_(read(requests)),
      events_(read(events)),
      table_{.name = name,
             .version = version,
             .method_count = static_cast<int>(requests_.size()),
             .methods = requests_.data(),
             .event_count = static_cast<int>(events_.size()),
             .events = events_.data()} {
  if (announced == nullptr) return;
  announced_kinds_.fill(announced->get());
  for (wl_message& event : events_) event.types = announced_kinds_.data();
}

std::vector<wl_message> Interface::read(std::string_view list) {
  const auto take_word = [&](char end) {
    const std::string& word = words_.emplace_back(list.substr(0, list.find(end)));
    list.remove_prefix(std::min(word.size() + 1, list.size()));
    return word.c_str();
  };
  std::vector<wl_message> messages;
  while (!list.empty())
    messages.push_back({.name = take_word(':'), .signature = take_word(' '), .types = any_kinds_.data()});
  return messages;
}

std::optional<std::uint32_t> Interface::opcode_of(std::string_view request) const {
  const auto found = std::ranges::find(requests_, request, &wl_message::name);
  if (found == requests_.end()) return std::nullopt;
  return static_cast<std::uint32_t>(found - requests_.begin());
}

}  // namespace sindarin::wayland::wire
