#pragma once

namespace sindarin::posix {

// Those that a complete installation has, and that `doctor` therefore looks for.
namespace libraries {
inline constexpr const char* xkbcommon = "libxkbcommon.so.0";
inline constexpr const char* imdkit = "libxcb-imdkit.so.1";
inline constexpr const char* png = "libpng16.so.16";
}  // namespace libraries

// A library that is loaded when it is first needed, since loading one costs a short macro a noticeable part of its
// time. It stays loaded.
class SharedLibrary {
 public:
  explicit SharedLibrary(const char* file);

  [[nodiscard]] bool is_loaded() const { return handle_ != nullptr; }
  // Throws a Failure, which names the library, if it is missing.
  [[nodiscard]] void* find(const char* function) const;

 private:
  const char* file_;
  void* handle_;
};

}  // namespace sindarin::posix

// That function of the library, with the type that its header gives it. Each place of use looks it up once.
#define SINDARIN_LOADED(library, function)                                                        \
  [] {                                                                                            \
    static const auto found = reinterpret_cast<decltype(&(function))>((library).find(#function)); \
    return found;                                                                                 \
  }()
