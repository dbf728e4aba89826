#include "vision/libpng.hpp"

namespace sindarin::vision {

const Libpng& libpng() {
#define SINDARIN_PNG_LINKED(name) png_##name,
  static const Libpng functions{SINDARIN_PNG_FUNCTIONS(SINDARIN_PNG_LINKED)};
  return functions;
}

}  // namespace sindarin::vision
