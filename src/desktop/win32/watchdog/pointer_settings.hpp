#pragma once

namespace sindarin::win32 {

// What Windows does to relative motion before it moves the pointer. These first values leave it as it is.
struct PointerSettings {
  int speed = 10;
  int acceleration = 0;

  static PointerSettings read();
  // Sets those in which it differs from `present`. Nothing is saved to the user's profile.
  void replace(const PointerSettings& present) const;
};

}  // namespace sindarin::win32
