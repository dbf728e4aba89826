#pragma once

#include "wayland/headless_desktop.hpp"

namespace sindarin::test {

bool is_kwin_6();
// With that choice of the keys that X11 programs may hear: "None", "Modifiers", "Combinations" or "All".
std::unique_ptr<HeadlessDesktop> start_kwin_eavesdropping(const std::string& choice);

// A call on its bus. The arguments and the answer are as gdbus writes them.
std::string ask_kwin(const HeadlessDesktop& desktop, const std::string& path, const std::string& method,
                     const Words& arguments);

}  // namespace sindarin::test
