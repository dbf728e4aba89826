#pragma once

#include "wayland/headless_desktop.hpp"

namespace sindarin::test {

bool is_kwin_6();

// A call on its bus. The arguments and the answer are as gdbus writes them.
std::string ask_kwin(const HeadlessDesktop& desktop, const std::string& path, const std::string& method,
                     const Words& arguments);

}  // namespace sindarin::test
