#include "desktop/wayland/kwin/claims.hpp"

#include <thread>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"
#include "system/posix/shared_file.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr QtKey byte_of_turn = 0;

}  // namespace

std::string runtime_file(const std::string& name) {
  const std::string folder = environment_variable("XDG_RUNTIME_DIR");
  if (!folder.starts_with('/') || !is_utf8(folder)) throw DesktopUnavailable(msg::kwin_no_runtime_folder());
  return folder + "/" + name;
}

Claims::Turn::Turn(const Claims& claims, wire::Patience& patience) : locks_(claims.locks_) {
  patience.insist_on([this](std::chrono::milliseconds /*time*/) {
    if (locks_.try_to_take(byte_of_turn)) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return false;
  });
}

Claims::Turn::~Turn() {
  locks_.release(byte_of_turn);
}

Claims::Claims() {
  const std::string path = runtime_file("sindarin-kwin-keys");
  posix::Descriptor file = posix::open_shared_file(path, runtime_file(""));
  if (!file.is_open()) throw DesktopUnavailable(msg::file_unusable(in_quotes(path), describe_system_error(errno)));
  locks_ = posix::ByteLocks(std::move(file));
}

void Claims::add(QtKey key) const {
  if (!locks_.try_to_share(key)) throw DesktopUnavailable(describe_system_error(errno));
}

}  // namespace sindarin::wayland::kwin
