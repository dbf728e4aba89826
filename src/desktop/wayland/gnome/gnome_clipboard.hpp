#pragma once

#include "desktop/wayland/gnome/extension_link.hpp"
#include "desktop/wayland/ports/compositor.hpp"

namespace sindarin::wayland::gnome {

class GnomeClipboard final : public ClipboardPort {
 public:
  explicit GnomeClipboard(ExtensionLink& link) : link_(link) {}

  std::unique_ptr<Job> read_text() override;
  void put(std::string_view text) override { link_.ask({{"do", "copy"}}, text); }
  bool try_to_lend(std::string_view text) override;
  void end_loan() override;
  Use use() override;

 private:
  ExtensionLink& link_;
  std::unique_ptr<Job> lending_;
  bool is_lent_ = false;
};

}  // namespace sindarin::wayland::gnome
