#pragma once

#include <string>
#include <string_view>

#include "base/environment.hpp"

namespace sindarin::x11 {

inline constexpr std::string_view cookie_protocol = "MIT-MAGIC-COOKIE-1";

struct DisplayAddress {
  std::string name;    // ":0"
  std::string cookie;  // Empty for the user's own display, whose cookie xcb finds by itself.
};

inline DisplayAddress users_display() {
  return {.name = environment_variable("DISPLAY")};
}

}  // namespace sindarin::x11
