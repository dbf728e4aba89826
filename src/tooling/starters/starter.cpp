#include "tooling/starters/starter.hpp"

#include "tooling/starters/messages.hpp"

namespace sindarin::starters {

Message macro_name(Starter starter) {
  constexpr std::array names = {msg::starter_clicker, msg::starter_timer,       msg::starter_healer,
                                msg::starter_picture, msg::starter_spreadsheet, msg::starter_shortcuts};
  return names.at(static_cast<std::size_t>(starter))();
}

}  // namespace sindarin::starters
