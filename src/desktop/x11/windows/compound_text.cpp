#include "desktop/x11/windows/compound_text.hpp"

#include <xcb-imdkit/encoding.h>

#include <mutex>

#include "base/text/encoding.hpp"
#include "desktop/x11/connection/connection.hpp"
#include "system/posix/shared_library.hpp"

namespace sindarin::x11 {

namespace {

// Xlib has a converter too, but only for a display that it has opened itself.
const posix::SharedLibrary& imdkit() {
  static const posix::SharedLibrary library(posix::libraries::imdkit);
  return library;
}

}  // namespace

std::string from_compound_text(std::string_view bytes) {
  static std::once_flag is_ready;
  std::call_once(is_ready, SINDARIN_LOADED(imdkit(), xcb_compound_text_init));
  std::size_t size = 0;
  const Reply<char> text(SINDARIN_LOADED(imdkit(), xcb_compound_text_to_utf8)(bytes.data(), bytes.size(), &size));
  // It passes on the parts that claim to be UTF-8 unchecked.
  if (text) return from_unknown_encoding({text.get(), size});
  // It gives nothing if it does not know one part. What comes before the first change of alphabet still names the
  // window.
  return from_unknown_encoding(bytes.substr(0, bytes.find('\x1B'))) + "\uFFFD";
}

}  // namespace sindarin::x11
