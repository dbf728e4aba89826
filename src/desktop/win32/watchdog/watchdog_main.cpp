#include "desktop/win32/watchdog/watchdog.hpp"
#include "system/win32/command_line.hpp"

int main() {
  sindarin::win32::be_watchdog_if_asked(sindarin::win32::own_arguments());
  return 2;
}
