// The helper process that owns whatever a run puts on the clipboard, until something else is copied.
#pragma once

#include "system/posix/programs/channel.hpp"

namespace sindarin::wayland::data_control {

inline constexpr const char* keeper_name = "sdr-wl-clip";

// An order is one of these, and then what it takes. The answer comes once the compositor has dealt with it, and is the
// numbers of a ClipboardPort::Use.
namespace order {
inline constexpr const char* put = "put";    // The text.
inline constexpr const char* lend = "lend";  // The text, and then Copier::Contents to put back.
inline constexpr const char* end_loan = "end";
inline constexpr const char* report = "report";
}  // namespace order

void be_keeper(const posix::Channel& run, posix::Descriptor handed);

}  // namespace sindarin::wayland::data_control
