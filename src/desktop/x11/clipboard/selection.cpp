#include "desktop/x11/clipboard/selection.hpp"

#include <algorithm>
#include <cstring>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/text/encoding.hpp"
#include "desktop/messages.hpp"
#include "desktop/watched_clipboard.hpp"
#include "system/messages.hpp"

namespace sindarin::x11 {
namespace {

class SelectionJob final : public Job {
 public:
  explicit SelectionJob(const DisplayAddress& display)
      : reader_(display, limits::string_bytes, msg::answer_too_long()) {
    reader_.ask(reader_.connection().atom("UTF8_STRING"));
  }

  std::optional<std::string> poll() override {
    const std::optional<SelectionFormat> text = reader_.poll();
    if (!text) return std::nullopt;
    const bool is_given = text->type != XCB_NONE;
    std::string given = is_given && is_text(text->type) ? from_unknown_encoding(*text->bytes) : "";
    if (text->target == XCB_ATOM_STRING) {
      if (!is_given) return "";
      // Wine refuses all while a program has the clipboard open, and Latin-1 may have lost characters.
      latin_ = std::move(given);
      reader_.ask(reader_.connection().atom("UTF8_STRING"));
    } else if (is_given || latin_) {
      return is_given ? std::move(given) : *std::move(latin_);
    } else {
      reader_.ask(XCB_ATOM_STRING);
    }
    return std::nullopt;
  }

 private:
  // Some owners, such as xclip, answer any request with what they have, under its own type.
  [[nodiscard]] bool is_text(xcb_atom_t type) const {
    const std::string name = reader_.connection().name_of(type);
    return name.ends_with("STRING") || name.ends_with("TEXT") || name.starts_with("text/");
  }

  std::optional<std::string> latin_;
  SelectionReader reader_;
};

}  // namespace

SelectionReader::SelectionReader(const DisplayAddress& display, std::size_t most_bytes, Message too_large)
    : connection_(display),
      most_bytes_(most_bytes),
      too_large_(std::move(too_large)),
      clipboard_(connection_.atom("CLIPBOARD")) {
  start_afresh();
}

// In a new window, which no earlier owner knows of.
void SelectionReader::start_afresh() {
  if (window_ != XCB_NONE) xcb_destroy_window(connection_.get(), window_);
  window_ = connection_.create_hidden_window();
  watch_properties(connection_, window_);
  total_ = 0;
}

void SelectionReader::ask(xcb_atom_t target) {
  format_ = {.target = target};
  is_in_pieces_ = false;
  bytes_.clear();
  last_news_ = std::chrono::steady_clock::now();
  owner_ = owner_of_clipboard(connection_);
  xcb_convert_selection(connection_.get(), window_, clipboard_, target, clipboard_, XCB_CURRENT_TIME);
  connection_.flush();
}

std::optional<SelectionFormat> SelectionReader::poll() {
  constexpr std::chrono::seconds patience(5);
  constexpr std::chrono::seconds patience_with_old_owner(1);
  // An owner that is replaced may finish, or may leave without a word.
  const xcb_window_t owner = owner_of_clipboard(connection_);
  while (const Reply<xcb_generic_event_t> event{xcb_poll_for_event(connection_.get())}) {
    last_news_ = std::chrono::steady_clock::now();
    if (!is_complete_after(*event)) continue;
    format_.bytes = std::make_shared<const std::string>(std::exchange(bytes_, {}));
    return format_;
  }
  const auto silence = std::chrono::steady_clock::now() - last_news_;
  if (silence > patience) throw Failure(msg::clipboard_silent());
  if (silence > patience_with_old_owner && owner != owner_) {
    start_afresh();
    ask(format_.target);
  }
  return std::nullopt;
}

bool SelectionReader::is_complete_after(const xcb_generic_event_t& event) {
  if (kind_of(event) == XCB_SELECTION_NOTIFY) {
    const auto& answer = reinterpret_cast<const xcb_selection_notify_event_t&>(event);
    return answer.requestor == window_ && !is_in_pieces_ && (answer.property == XCB_NONE || take_piece());
  }
  const auto& change = reinterpret_cast<const xcb_property_notify_event_t&>(event);
  return is_in_pieces_ && kind_of(event) == XCB_PROPERTY_NOTIFY && change.state == XCB_PROPERTY_NEW_VALUE &&
         take_piece();
}

// Deleting the property asks for the next piece.
bool SelectionReader::take_piece() {
  const auto piece = connection_.reply(xcb_get_property_reply,
                                       xcb_get_property(connection_.get(), 1, window_, clipboard_, XCB_ATOM_ANY, 0,
                                                        static_cast<std::uint32_t>(most_bytes_ / 4) + 1));
  if (piece->type == XCB_NONE) return !is_in_pieces_;
  if (!is_in_pieces_ && piece->type == connection_.atom("INCR")) {
    is_in_pieces_ = true;
    return false;
  }
  if (format_.type == XCB_NONE) std::tie(format_.type, format_.item_bits) = std::pair(piece->type, piece->format);
  const auto size = static_cast<std::size_t>(xcb_get_property_value_length(piece.get()));
  total_ += size;
  if (total_ > most_bytes_) throw Failure(too_large_);
  append_long(bytes_, {static_cast<const char*>(xcb_get_property_value(piece.get())), size});
  if (total_ > stretch_bytes) check_for_stop();
  return !is_in_pieces_ || size == 0;
}

SelectionCopier::SelectionCopier(const DisplayAddress& display)
    : reader_(display, WatchedClipboard::most_bytes_saved, msg::clipboard_too_large()) {
  start();
}

void SelectionCopier::start() {
  owner_ = owner_of_clipboard(reader_.connection());
  wanted_.clear();
  contents_.clear();
  reader_.ask(reader_.connection().atom("TARGETS"));
}

void SelectionCopier::choose_targets(const SelectionFormat& listed) {
  const Connection& connection = reader_.connection();
  std::vector<xcb_atom_t> targets = {connection.atom("UTF8_STRING"), XCB_ATOM_STRING};
  if (listed.item_bits == 32 && !listed.bytes->empty()) {
    targets.resize(listed.bytes->size() / sizeof(xcb_atom_t));
    std::memcpy(targets.data(), listed.bytes->data(), targets.size() * sizeof(xcb_atom_t));
  }
  // These are about the selection, or are orders to its owner, or name things that go when the owner is replaced.
  for (const char* name : {"TARGETS", "TIMESTAMP", "MULTIPLE", "SAVE_TARGETS", "DELETE", "INSERT_SELECTION",
                           "INSERT_PROPERTY", "INCR", "PIXMAP", "BITMAP", "DRAWABLE", "COLORMAP"})
    std::erase(targets, connection.atom(name));
  for (const xcb_atom_t target : targets) {
    if (target != XCB_NONE && std::ranges::count(wanted_, target) == 0) wanted_.insert(wanted_.begin(), target);
  }
}

std::optional<SelectionContents> SelectionCopier::poll() {
  while (std::optional<SelectionFormat> format = reader_.poll()) {
    if (owner_of_clipboard(reader_.connection()) != owner_) {
      reader_.start_afresh();
      start();
      break;
    }
    if (format->target == reader_.connection().atom("TARGETS")) {
      choose_targets(*format);
    } else if (format->type != XCB_NONE) {
      contents_.push_back(*std::move(format));
    }
    if (wanted_.empty()) return std::move(contents_);
    reader_.ask(wanted_.back());
    wanted_.pop_back();
  }
  return std::nullopt;
}

std::unique_ptr<Job> read_selection(const DisplayAddress& display) {
  return std::make_unique<SelectionJob>(display);
}

void watch_properties(const Connection& connection, xcb_window_t window) {
  const std::uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
  xcb_change_window_attributes(connection.get(), window, XCB_CW_EVENT_MASK, &events);
}

xcb_window_t owner_of_clipboard(const Connection& connection) {
  const auto asked = xcb_get_selection_owner(connection.get(), connection.atom("CLIPBOARD"));
  return connection.reply(xcb_get_selection_owner_reply, asked)->owner;
}

}  // namespace sindarin::x11
