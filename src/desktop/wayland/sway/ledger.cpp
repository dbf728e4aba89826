#include "desktop/wayland/sway/ledger.hpp"

#include <sys/stat.h>

#include <filesystem>
#include <thread>

#include "base/long_work.hpp"
#include "base/text/text.hpp"
#include "desktop/wayland/sway/messages.hpp"
#include "system/posix/shared_file.hpp"

namespace sindarin::wayland::sway {
namespace {

// For each keycode: every combination of modifiers, and then "any".
constexpr off_t any_modifiers_place = 256;
constexpr off_t places_per_code = 257;
constexpr off_t turn_place = 256 * places_per_code;

off_t place_in_ledger(const Shortcut& shortcut) {
  return (shortcut.code * places_per_code) + (shortcut.modifiers ? *shortcut.modifiers : any_modifiers_place);
}

posix::Descriptor open_ledger(const std::string& socket) {
  std::filesystem::path path = socket;
  path.replace_filename("sindarin-keys." + path.stem().string());
  posix::Descriptor file = posix::open_shared_file(path, socket);
  if (file.is_open()) return file;
  const Message why = describe_system_error(errno);
  throw FatalFailure(msg::sway_ledger_unusable(in_quotes(path.string()), why));
}

}  // namespace

Ledger::Turn::Turn(const Ledger& ledger) : ledger_(ledger), was_given_(ledger.locks_.try_to_take(turn_place)) {
  for (int tries = 0; tries < 2000 && !was_given_ && !is_in_haste(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    was_given_ = ledger.locks_.try_to_take(turn_place);
  }
}

Ledger::Turn::~Turn() {
  ledger_.locks_.release(turn_place);
}

Ledger::Ledger(const std::string& socket) : locks_(open_ledger(socket)) {}

void Ledger::want(const Shortcut& shortcut, std::uint8_t groups) const {
  const off_t place = place_in_ledger(shortcut);
  std::uint8_t before = 0;
  if (pread(descriptor(), &before, 1, place) == 1) groups = std::max(groups, before);
  if (!locks_.try_to_share(place) || pwrite(descriptor(), &groups, 1, place) != 1)
    throw FatalFailure(msg::sway_ledger_unusable("XDG_RUNTIME_DIR", describe_system_error(errno)));
}

void Ledger::forgo(const Shortcut& shortcut) const {
  locks_.release(place_in_ledger(shortcut));
}

void Ledger::forgo_all() const {
  locks_.release_before(turn_place);
}

std::vector<Ledger::Entry> Ledger::unwanted_by_others() const {
  std::vector<std::uint8_t> bytes(turn_place);
  const ssize_t size = pread(descriptor(), bytes.data(), bytes.size(), 0);
  std::vector<Entry> entries;
  for (off_t place = 0; place < size; ++place) {
    const std::uint8_t groups = bytes[static_cast<std::size_t>(place)];
    if (groups == 0 || locks_.is_held_by_another(place)) continue;
    Shortcut shortcut{.code = static_cast<xkb::KeyCode>(place / places_per_code)};
    if (place % places_per_code != any_modifiers_place)
      shortcut.modifiers = static_cast<xkb::Modifiers>(place % places_per_code);
    entries.push_back({.shortcut = shortcut, .groups = std::min(groups, xkb::most_groups)});
  }
  return entries;
}

void Ledger::strike(const Shortcut& shortcut) const {
  // If it fails, the key is only unbound once more.
  [[maybe_unused]] const ssize_t written = pwrite(descriptor(), "", 1, place_in_ledger(shortcut));
}

}  // namespace sindarin::wayland::sway
