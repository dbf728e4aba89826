#pragma once

#include <png.h>

namespace sindarin::vision {

// clang-format off
#define SINDARIN_PNG_FUNCTIONS(EACH) \
  EACH(create_info_struct) EACH(create_read_struct) EACH(create_write_struct) EACH(destroy_read_struct) \
  EACH(destroy_write_struct) EACH(error) EACH(get_error_ptr) EACH(get_image_height) EACH(get_image_width) \
  EACH(get_io_ptr) EACH(longjmp) EACH(read_end) EACH(read_info) EACH(read_row) EACH(read_update_info) EACH(set_IHDR) \
  EACH(set_add_alpha) EACH(set_bgr) EACH(set_compression_level) EACH(set_expand) EACH(set_filler) EACH(set_filter) \
  EACH(set_gray_to_rgb) EACH(set_interlace_handling) EACH(set_longjmp_fn) EACH(set_read_fn) EACH(set_scale_16) \
  EACH(set_sig_bytes) EACH(set_user_limits) EACH(set_write_fn) EACH(write_end) EACH(write_info) EACH(write_row)
// clang-format on

struct Libpng {
#define SINDARIN_PNG_MEMBER(name) decltype(&png_##name) name;  // NOLINT(bugprone-macro-parentheses): it is a name.
  SINDARIN_PNG_FUNCTIONS(SINDARIN_PNG_MEMBER)
#undef SINDARIN_PNG_MEMBER
};

// The build chooses whether it is linked in or loaded on first use. Throws a Failure if it is missing.
const Libpng& libpng();

}  // namespace sindarin::vision
