// Preloaded into the tests' KWin 6, which gives no screenshots without OpenGL, and uses no OpenGL without a graphics
// card. This stands in for the card: Mesa draws in software, and the monitors' buffers are plain textures.
#include <dlfcn.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace {

struct Buffer {
  std::uint32_t width;
  std::uint32_t height;
  std::uint32_t format;
};

// The start of libdrm's drmDevice.
struct Device {
  const char* const* nodes;
  int available_nodes;
};

Buffer newest{};  // KWin makes a texture of each at once.
bool is_card_found = false;
const bool is_kept_from_children = unsetenv("LD_PRELOAD") == 0;

void* egl_function(const char* name) {
  static const auto find =
      reinterpret_cast<void* (*)(const char*)>(dlsym(dlopen("libEGL.so.1", RTLD_NOW), "eglGetProcAddress"));
  return find(name);
}

void* open_display(unsigned /*platform*/, void* /*device*/, const int* /*options*/) {
  constexpr unsigned surfaceless = 0x31DD;
  return reinterpret_cast<decltype(&open_display)>(egl_function("eglGetPlatformDisplayEXT"))(surfaceless, nullptr,
                                                                                             nullptr);
}

void* any_image() {
  return &newest;
}

void* function_for_kwin(const char* name) {
  const bool is_of_images =
      std::string_view(name) == "eglCreateImageKHR" || std::string_view(name) == "eglDestroyImageKHR";
  return is_of_images ? reinterpret_cast<void*>(&any_image) : egl_function(name);
}

void fill_texture(unsigned target, void* /*image*/) {
  constexpr unsigned rgba = 0x1908;
  constexpr unsigned bytes = 0x1401;
  using TexImage = void (*)(unsigned, int, unsigned, unsigned, unsigned, int, unsigned, unsigned, const void*);
  reinterpret_cast<TexImage>(egl_function("glTexImage2D"))(target, 0, rgba, newest.width, newest.height, 0, rgba, bytes,
                                                           nullptr);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage): the names are those of the libraries.
#pragma GCC visibility push(default)
extern "C" {

auto* epoxy_eglGetPlatformDisplayEXT = &open_display;
auto* epoxy_eglGetProcAddress = &function_for_kwin;
auto* epoxy_glEGLImageTargetTexture2DOES = &fill_texture;

// KWin asks first. Mesa must find none.
int drmGetDevices2(std::uint32_t /*flags*/, Device** devices, int /*room*/) {
  static constexpr std::array nodes = {"/dev/null", "/dev/null", "/dev/null"};
  static Device card{nodes.data(), 1 << 2};
  if (is_card_found) return 0;
  is_card_found = devices != nullptr;
  if (is_card_found) *devices = &card;
  return 1;
}
void drmFreeDevices() {}

void* gbm_create_device() {
  return &newest;
}
void gbm_device_destroy() {}
void* gbm_bo_create(void* /*device*/, std::uint32_t width, std::uint32_t height, std::uint32_t format) {
  newest = {width, height, format};
  return &newest;
}
void gbm_bo_destroy() {}
std::uint32_t gbm_bo_get_width() {
  return newest.width;
}
std::uint32_t gbm_bo_get_height() {
  return newest.height;
}
std::uint32_t gbm_bo_get_format() {
  return newest.format;
}
std::uint64_t gbm_bo_get_modifier() {
  return 0;
}
int gbm_bo_get_plane_count() {
  return 0;
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)
