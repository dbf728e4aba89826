#include "desktop/wayland/gnome/gnome_kind.hpp"
namespace sindarin::wayland::gnome {
std::unique_ptr<CompositorKind> make_kind() {
  return nullptr;
}
}  // namespace sindarin::wayland::gnome
