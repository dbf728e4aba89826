#pragma once

#include <optional>
#include <set>

#include "runtime/attachment/attachment.hpp"
#include "runtime/sight/answers.hpp"
#include "runtime/sight/shared_grab.hpp"
#include "runtime/sight/sights.hpp"
#include "runtime/sight/watches.hpp"

namespace sindarin {

// The only way from a script to the screen. It takes and gives the script's coordinates, notes what waiting conditions
// have read, and spares them a search whose answer cannot have changed.
class Eyes {
 public:
  // `sights` may be null.
  Eyes(const Desktop& desktop, Timeline& timeline, Attachment& attachment, Sights* sights)
      : desktop_(desktop), timeline_(timeline), attachment_(attachment), sights_(sights) {}

  // Reads are made for that watcher's condition from now on. None for those that a script makes outside a condition.
  void read_for(std::optional<WatcherId> watcher) { watcher_ = watcher; }
  void forget(WatcherId watcher) { watches_.forget(watcher); }
  [[nodiscard]] bool is_watching() const { return !watches_.empty(); }
  // Those for whom something that they have read has changed.
  std::set<WatcherId> take_touched_watchers() { return watches_.take_touched(); }
  // Asks the screen what has changed, if anyone watches, and says when to call again if there is no news before.
  Duration notice_changes();
  // No read from now on is answered from an earlier picture.
  void forget_before(Duration time) { shared_grab_.forget_if_older_than(time); }

  // These wait while the script is suspended, and those that read pixels until a raised window has been drawn. They
  // throw a Failure at a bad place. Without a region, they take field().
  // What is on the screen of that region, or else the screen, or what shows of the attached window.
  Region field(const std::optional<Region>& region = std::nullopt);
  Color color_at(Point point);
  Found find(const Search& search, const std::optional<Region>& region, const Glance& glance);
  // The same, but it takes none of the script's time and never waits. For explaining an error.
  Found find_unnoticed(const Search& search, const std::optional<Region>& region);
  // It lasts until the next read. With a glance, it is among the sights.
  ImageView grab(const std::optional<Region>& region, const std::optional<Glance>& glance = {}) {
    return view_of(region, true, glance);
  }
  // The same, but it leaves out what is off the screen, as a search does.
  ImageView grab_what_shows(const Region& region, const Glance& glance) { return view_of(region, false, glance); }

  // Gives the latest sights their backdrop, once a second at most unless it is the last time. It never waits or fails,
  // and it ends the life of a view.
  void look_round(bool is_last);

  // Where that point of the script is on the screen. Throws a Failure if it is off it.
  Point on_screen(Point point);

 private:
  template <typename Read>
  auto despite_hiding(const Read& read);
  [[nodiscard]] std::optional<Region> place_in_shared_grab(const Region& region) const;
  Region part_to_read(const std::optional<Region>& region, bool must_be_whole);
  Region visible_part(const std::optional<Region>& region, bool must_be_whole);
  ImageView view_of(const std::optional<Region>& region, bool must_be_whole, const std::optional<Glance>& glance);
  [[nodiscard]] Region in_script(const Region& region) const {
    return region.at(region.corner() - attachment_.known_origin());
  }
  void keep_search(const Search& search, const Glance& glance, const Region& region, Found& found);
  void begin_read(const Region& region);
  void take_changes();
  [[nodiscard]] bool is_resting() const;
  Found search_part(const Search& search, const Region& part);
  Found recall_or_search(const Search& search, const Region& region);

  const Desktop& desktop_;
  Timeline& timeline_;
  Attachment& attachment_;
  Sights* sights_;
  Sights::Pixels searched_;  // By the latest search, on the screen.
  Duration next_look_round_{};
  SharedGrab shared_grab_{desktop_, timeline_};
  Watches watches_;
  std::optional<WatcherId> watcher_;
  Answers answers_;
  std::optional<Duration> trusted_until_;
  std::uint64_t moment_of_changes_ = 0;
  Duration burst_end_{};
  int changes_in_burst_ = 0;
};

}  // namespace sindarin
