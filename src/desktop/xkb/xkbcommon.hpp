#pragma once

#include <xkbcommon/xkbcommon.h>

#include "system/posix/shared_library.hpp"

namespace sindarin::xkb {

inline const posix::SharedLibrary& xkbcommon() {
  static const posix::SharedLibrary library(posix::libraries::xkbcommon);
  return library;
}

}  // namespace sindarin::xkb

#define SINDARIN_XKB(name) SINDARIN_LOADED(::sindarin::xkb::xkbcommon(), xkb_##name)
