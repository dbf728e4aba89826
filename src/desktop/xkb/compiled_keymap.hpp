#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "desktop/xkb/layout.hpp"

struct xkb_keymap;

namespace sindarin::xkb {

// What keys that the layout leaves unused are to give.
using Spares = std::map<KeyCode, Keysym>;

// A keymap as Wayland's compositors and programs have it.
class CompiledKeymap {
 public:
  struct Names {
    std::string layouts;  // "es,us"
    std::string variants;
    std::string options;
    std::string model = "pc105";
    friend bool operator==(const Names&, const Names&) = default;
  };

  // Both throw a Failure if it does not compile.
  explicit CompiledKeymap(const Names& names);
  explicit CompiledKeymap(const std::string& text);

  Layout& layout() { return layout_; }
  [[nodiscard]] xkb_keymap* get() const { return keymap_.get(); }
  [[nodiscard]] const std::vector<KeyCode>& spare_codes() const { return spare_codes_; }
  // The statements of an `xkb_symbols` section that bind them, whatever Shift and Caps Lock say.
  [[nodiscard]] std::string symbols_of(const Spares& spares) const;
  // The whole keymap, with those added.
  [[nodiscard]] std::string text_with(const Spares& spares) const;
  [[nodiscard]] std::string name_of_group(std::uint8_t group) const;

 private:
  explicit CompiledKeymap(xkb_keymap* keymap);

  std::shared_ptr<xkb_keymap> keymap_;
  Layout layout_;
  std::vector<KeyCode> spare_codes_;
};

}  // namespace sindarin::xkb
