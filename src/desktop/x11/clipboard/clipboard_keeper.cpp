#include "desktop/x11/clipboard/clipboard_keeper.hpp"

#include <algorithm>
#include <csignal>
#include <iterator>

#include "desktop/x11/connection/handover.hpp"
#include "system/posix/programs/helper_process.hpp"

namespace sindarin::x11 {

namespace {

using SharedBytes = std::shared_ptr<const std::string>;

// An offer as numbers. Several formats may share their bytes, which are long, so those go apart and only once.
class OfferWriter {
 public:
  OfferWriter(xcb_window_t owner, const SelectionOffer& offer) {
    add({owner, offer.owned_since, offer.contents.size(), offer.transfers.size()});
    for (const SelectionFormat& format : offer.contents) add(format);
    for (const SelectionTransfer& transfer : offer.transfers) {
      add({transfer.window, transfer.property, transfer.sent});
      add(transfer.format);
    }
  }

  [[nodiscard]] bool send(const posix::Channel& keeper) const {
    return keeper.send(numbers_) &&
           std::ranges::all_of(bytes_, [&](const SharedBytes& bytes) { return keeper.send_word(*bytes); });
  }

 private:
  void add(std::initializer_list<std::size_t> numbers) {
    for (const std::size_t number : numbers) numbers_.push_back(std::to_string(number));
  }

  void add(const SelectionFormat& format) {
    const auto place = static_cast<std::size_t>(std::ranges::find(bytes_, format.bytes) - bytes_.begin());
    if (place == bytes_.size()) bytes_.push_back(format.bytes);
    add({format.target, format.type, format.item_bits, place, format.is_yet_to_be_latin1 ? 1U : 0U});
  }

  posix::Channel::Words numbers_;
  std::vector<SharedBytes> bytes_;
};

posix::Channel::Words next_from(const posix::Channel& run) {
  std::optional<posix::Channel::Words> words = run.receive();
  if (!words) _exit(1);  // It was killed before it had handed everything over.
  return *std::move(words);
}

class OfferReader {
 public:
  explicit OfferReader(const posix::Channel& run) : run_(run), numbers_(next_from(run)) {}

  // Gives the window that owns it.
  xcb_window_t read(SelectionOffer& offer) {
    const xcb_window_t owner = number();
    offer.owned_since = number();
    offer.contents.resize(number());
    offer.transfers.resize(number());
    for (SelectionFormat& each : offer.contents) each = format();
    for (SelectionTransfer& transfer : offer.transfers) {
      transfer.window = number();
      transfer.property = number();
      transfer.sent = number();
      transfer.format = format();
    }
    return owner;
  }

 private:
  std::uint32_t number() { return static_cast<std::uint32_t>(std::stoul(numbers_.at(next_++))); }

  SharedBytes bytes(std::size_t place) {
    if (place == bytes_.size()) bytes_.push_back(std::make_shared<const std::string>(std::move(next_from(run_).at(0))));
    return bytes_.at(place);
  }

  SelectionFormat format() {
    return {.target = number(),
            .type = number(),
            .item_bits = static_cast<std::uint8_t>(number()),
            .bytes = bytes(number()),
            .is_yet_to_be_latin1 = number() != 0};
  }

  const posix::Channel& run_;
  posix::Channel::Words numbers_;
  std::size_t next_ = 0;
  std::vector<SharedBytes> bytes_;
};

}  // namespace

void leave_to_keeper(const Connection& connection, xcb_window_t owner, const SelectionOffer& offer,
                     SelectionServer& server) {
  const posix::Helper keeper = posix::spawn_helper(clipboard_keeper_name, xcb_get_file_descriptor(connection.get()));
  const posix::Channel::Words state =
      hand_over(connection, [&](const xcb_generic_event_t& event) { server.handle(event); });
  // If it has gone, so has the clipboard, as when any other owner ends.
  std::ignore = keeper.channel.send(state) && OfferWriter(owner, offer).send(keeper.channel);
}

void be_clipboard_keeper(const posix::Channel& run, posix::Descriptor socket) {
  std::signal(SIGTERM, SIG_DFL);
  [[maybe_unused]] const int frees_the_folder = chdir("/");
  const Connection connection = take_over(std::move(socket), next_from(run));
  SelectionOffer offer;
  const xcb_window_t owner = OfferReader(run).read(offer);
  SelectionAudience audience(connection);
  SelectionServer server(connection, offer, audience);

  // A paste that is under way gets some seconds to finish.
  constexpr unsigned seconds_to_finish = 5;
  bool is_replaced = owner_of_clipboard(connection) != owner;
  if (is_replaced) alarm(seconds_to_finish);
  while (!is_replaced || !offer.transfers.empty()) {
    const Reply<xcb_generic_event_t> event{xcb_wait_for_event(connection.get())};
    if (!event) break;
    if (kind_of(*event) == XCB_SELECTION_CLEAR && !std::exchange(is_replaced, true)) alarm(seconds_to_finish);
    server.handle(*event);
  }
  // The server drops what it has not read when a client goes.
  connection.sync();
}

}  // namespace sindarin::x11
