#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(install_package, "on Debian and Ubuntu: sudo apt install {0}",
                "en Debian y Ubuntu: sudo apt install {0}");

}  // namespace sindarin::msg
