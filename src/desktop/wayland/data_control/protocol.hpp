// wlr data-control, by which a program with no window reads and sets the clipboard.
#pragma once

#include <array>

#include "desktop/wayland/wire/core.hpp"

namespace sindarin::wayland::data_control {

// The best first.
inline constexpr auto text_formats =
    std::to_array<const char*>({"text/plain;charset=utf-8", "UTF8_STRING", "text/plain"});

namespace protocol {

SINDARIN_INTERFACE(manager, "zwlr_data_control_manager_v1", 1, "create_data_source:n get_data_device:no destroy:")
SINDARIN_INTERFACE(source, "zwlr_data_control_source_v1", 1, "offer:s destroy:", "send:sh cancelled:")
SINDARIN_INTERFACE(offer, "zwlr_data_control_offer_v1", 1, "receive:sh destroy:", "offer:s")
SINDARIN_INTERFACE(device, "zwlr_data_control_device_v1", 1,
                   "set_selection:?o destroy:", "data_offer:n selection:?o finished:", &offer())

}  // namespace protocol
}  // namespace sindarin::wayland::data_control
