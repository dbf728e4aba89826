#pragma once

#include <wayland-client-core.h>

#include "system/posix/shared_library.hpp"

namespace sindarin::wayland::wire {

inline const posix::SharedLibrary& library() {
  static const posix::SharedLibrary loaded("libwayland-client.so.0");
  return loaded;
}

}  // namespace sindarin::wayland::wire

#define SINDARIN_WL(name) SINDARIN_LOADED(::sindarin::wayland::wire::library(), wl_##name)
