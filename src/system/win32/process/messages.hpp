#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(windows_too_old, "Sindarin needs Windows 10, version 1903 or later",
                "Sindarin necesita Windows 10, versión 1903 o posterior");

}  // namespace sindarin::msg
