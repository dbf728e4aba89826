#include <gmock/gmock.h>

#include "desktop/driver.hpp"
#include "wayland/unprivileged.hpp"

int main(int argc, char** argv) try {
  using namespace sindarin;
  be_helper_if_asked(argc, argv);
  const test::Words command(argv, argv + argc);
  if (test::install_extension_if_asked(command)) return 0;
  return test::run_unprivileged(command, [&] {
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
  });
} catch (const std::exception& failure) {
  std::cerr << failure.what() << "\n";
  return 1;
}
