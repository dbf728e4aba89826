#include "desktop/x11/typing/stroke_finder.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/text/text.hpp"
#include "desktop/messages.hpp"
#include "desktop/x11/devices/keymap_reading.hpp"
#include "desktop/x11/typing/messages.hpp"
#include "desktop/xkb/keysyms.hpp"

namespace sindarin::x11 {

Layout& StrokeFinder::layout() {
  if (!layout_ || keymap_changes_seen_ != connection_.keymap_changes()) {
    keymap_changes_seen_ = connection_.keymap_changes();
    layout_.emplace(read_keymap(connection_, master_)).leave_out(left_out_);
  }
  return *layout_;
}

bool StrokeFinder::differs_for_wine(const Stroke& stroke, KeyState locked) {
  return stroke.locked.group != locked.group || std::ranges::any_of(stroke.modifiers, [this](xcb_keycode_t code) {
           return layout().keymap().meaning(code, {}).held != XCB_MOD_MASK_SHIFT;
         });
}

// Another macro may have rebound them until this moment, so any stroke found earlier is void.
bool StrokeFinder::take_spare_keys(bool is_for_text) {
  if (!lease_.take()) return false;
  is_for_wine_ = wine_.has_focus();
  connection_.note_events();
  left_out_ = is_for_wine_ ? WinePace::unheard_codes() : KeyCodes();
  // Wine goes by a key's plain level to tell which of its own keys it is, and may take a spare one for another.
  if (is_for_wine_ && is_for_text)
    left_out_ |= spare_keys_.codes() & ~layout().keymap().codes_giving(std::array{SpareKeys::filler});
  layout().leave_out(left_out_);
  return true;
}

bool StrokeFinder::bind(SpareKeys::Request request, const std::string& what) {
  // Some desktops put their own keymap back at every change.
  constexpr int most_attempts = 20;
  if (!wine_.may_send(true)) return false;
  if (is_for_wine_) request.barred |= WinePace::unheard_codes();
  request.unread = lease_.unread();
  request.may_rebind = [this] { return lease_.may_rebind(); };
  const SpareKeys::Outcome outcome = spare_keys_.bind(request);
  if (outcome == SpareKeys::Outcome::Bound) {
    ++binds_without_use_;
    wine_.note_sent(2, false);  // It makes itself a message of each change.
  }
  if (outcome == SpareKeys::Outcome::NoRoom || binds_without_use_ > most_attempts) {
    throw Failure(msg::no_spare_key(in_quotes(what)));
  }
  connection_.note_events();
  return outcome == SpareKeys::Outcome::Bound;
}

std::optional<Stroke> StrokeFinder::find(Key key, KeyState locked, const KeyCodes& down) {
  const Stroke* stroke = xkb::find_key_on(layout(), key, locked);
  if (stroke == nullptr && is_modifier(key)) throw Failure(msg::no_such_modifier(in_quotes(key_name(key))));
  spares_found_.reset();
  if (stroke == nullptr || (!is_modifier(key) && is_spare(*stroke))) {
    if (!take_spare_keys(false)) return std::nullopt;
    const std::array keysyms = {xkb::keysyms_of(key).front()};
    stroke = xkb::find_key_on(layout(), key, locked);
    if (stroke == nullptr || (!stroke->modifiers.empty() && is_spare(*stroke))) {
      if (!bind({.keysyms = keysyms, .barred = down, .levels = SpareKeys::Levels::Both}, key_name(key)))
        return std::nullopt;
      stroke = xkb::find_key_on(layout(), key, locked);
      if (stroke == nullptr) return std::nullopt;  // Another program took the keycode.
    }
    spare_keys_.note_use(stroke->code, keysyms.front());
    spares_found_.set(stroke->code);
  }
  found_one_that_differs_ = differs_for_wine(*stroke, locked);
  return wine_.may_send(found_one_that_differs_) ? std::optional(*stroke) : std::nullopt;
}

bool StrokeFinder::bind_missing(std::u32string_view text, KeyState locked, const KeyCodes& down) {
  const KeyCodes& spare = spare_keys_.codes();
  const std::size_t capacity = is_for_wine_ ? (spare & ~WinePace::unheard_codes()).count() : 2 * spare.count();
  std::vector<xcb_keysym_t> missing;
  std::vector<xcb_keysym_t> needed_sooner;
  for (const char32_t character : text) {
    const xcb_keysym_t keysym = xkb::keysym_of(character);
    const Stroke* stroke = layout().find(keysym, locked);
    if (stroke != nullptr && !is_spare(*stroke)) continue;
    std::vector<xcb_keysym_t>& list = stroke == nullptr ? missing : needed_sooner;
    if (std::ranges::count(list, keysym) == 0) list.push_back(keysym);
    if (missing.size() + needed_sooner.size() >= capacity) break;
  }
  const auto levels = is_for_wine_ ? SpareKeys::Levels::ShiftedOnly : SpareKeys::Levels::Either;
  return bind({.keysyms = missing, .still_needed = needed_sooner, .barred = down, .levels = levels},
              to_utf8(text.substr(0, 1))) &&
         take_spare_keys(true);
}

std::vector<Stroke> StrokeFinder::find(std::u32string_view text, std::size_t most, KeyState locked,
                                       const KeyCodes& down) {
  locked.modifiers &= layout().keymap().num_lock();
  const auto stroke_of = [&](char32_t character) { return layout().find(xkb::keysym_of(character), locked); };
  const Stroke* first = stroke_of(text.front());
  const bool has_spare_keys = first == nullptr || is_spare(*first);
  if (has_spare_keys &&
      (!take_spare_keys(true) || (stroke_of(text.front()) == nullptr && !bind_missing(text, locked, down))))
    return {};

  std::vector<Stroke> strokes;
  std::optional<bool> has_wine_focus;
  spares_found_.reset();
  found_one_that_differs_ = false;
  for (const char32_t character : text.substr(0, most)) {
    const Stroke* stroke = stroke_of(character);
    if (stroke == nullptr || (!has_spare_keys && is_spare(*stroke))) break;
    const bool differs = differs_for_wine(*stroke, locked);
    if (differs && !has_wine_focus) has_wine_focus = wine_.has_focus();
    const bool goes_alone = differs && *has_wine_focus;
    if (goes_alone && !strokes.empty()) break;
    strokes.push_back(*stroke);
    spares_found_[stroke->code] = is_spare(*stroke);
    spare_keys_.note_use(stroke->code, xkb::keysym_of(character));
    found_one_that_differs_ = goes_alone;
    if (goes_alone) break;
  }
  if (!wine_.may_send(found_one_that_differs_)) strokes.clear();
  return strokes;
}

void StrokeFinder::note_sending(std::size_t count) {
  binds_without_use_ = 0;
  wine_.note_sent(count, found_one_that_differs_);
  if (spares_found_.any()) lease_.note_sending(spares_found_);
}

void StrokeFinder::rest() {
  wine_.stop_waiting();
  lease_.give_up();
}

}  // namespace sindarin::x11
