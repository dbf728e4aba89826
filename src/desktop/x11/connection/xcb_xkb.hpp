// xcb's XKB header, made fit for C++: it has fields called `explicit`.
#pragma once

#include <xcb/xcb.h>

#define explicit explicit_  // NOLINT
#include <xcb/xkb.h>
#undef explicit
