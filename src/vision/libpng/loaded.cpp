#include "system/posix/shared_library.hpp"
#include "vision/libpng.hpp"

namespace sindarin::vision {

const Libpng& libpng() {
  static const posix::SharedLibrary library(posix::libraries::png);
#define SINDARIN_PNG_LOADED(name) reinterpret_cast<decltype(&png_##name)>(library.find("png_" #name)),
  static const Libpng functions{SINDARIN_PNG_FUNCTIONS(SINDARIN_PNG_LOADED)};
  return functions;
}

}  // namespace sindarin::vision
