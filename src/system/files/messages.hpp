#pragma once

#include "base/message.hpp"

namespace sindarin::msg {

SINDARIN_PHRASE(left_half_written, "{0}. It is half written, and its whole text is beside it in {1}",
                "{0}. Ha quedado a medio escribir, y su texto completo está a su lado, en {1}");

}  // namespace sindarin::msg
