#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "runtime/attachment/attachment.hpp"

namespace sindarin {

// What a waiting task's condition has looked at.
struct Watch {
  std::vector<Region> regions;
  bool has_changed = false;
  std::function<void()> on_change;
};

// The only way from a script to the screen. It takes and gives the script's coordinates, tells waiting tasks when what
// they looked at has changed, and spares them a search whose answer cannot have.
class Eyes {
 public:
  using Sought = std::variant<SharedImage, Color>;

  Eyes(const Desktop& desktop, Timeline& timeline, Attachment& attachment)
      : desktop_(desktop), timeline_(timeline), attachment_(attachment) {}

  // Empties a watch. Until then, one that has been read for must stay where it is.
  void forget(Watch& watch);
  // Reads are made for this one from now on. Null for those that a script makes outside a condition.
  void read_for(Watch* watch) { watch_ = watch; }
  // Marks the watches whose pixels have changed, and says when to call again if there is no news before.
  Duration notice_changes();

  // These wait while the script is suspended, and those that read pixels until a raised window has been drawn. They
  // throw a Failure at a bad place. Without a region, they take field().
  // The screen, or what shows of the attached window.
  Region field();
  Color color_at(Point point);
  // The centres of matches.
  std::vector<Point> find(const Sought& sought, const std::optional<Region>& region, std::int64_t tolerance,
                          std::size_t most);
  // It lasts until the next read.
  ImageView grab(const std::optional<Region>& region);

  // Where that point of the script is on the screen. Throws a Failure if it is off it.
  Point on_screen(Point point);

 private:
  struct Question {
    std::weak_ptr<const Image> image;
    std::optional<Color> color;
    Region region;
    std::uint8_t tolerance = 0;
    std::size_t most = 0;

    [[nodiscard]] bool is_same_as(const Question& other) const;
  };
  struct Answer {
    Question question;
    std::vector<Point> corners;
    Region changed;  // Since then.
  };

  Region visible_part(const std::optional<Region>& region, bool must_be_whole);
  void begin_read(const Region& region);
  void take_changes();
  [[nodiscard]] bool is_resting() const;
  std::vector<Point> search(const Image& needle, const Question& question, const Region& region);
  std::vector<Point> recall_or_search(const Image& needle, const Question& question);

  const Desktop& desktop_;
  Timeline& timeline_;
  Attachment& attachment_;
  std::set<Watch*> watches_;  // Those that have read something.
  Watch* watch_ = nullptr;
  std::deque<Answer> answers_;
  std::optional<Duration> trusted_until_;
  Duration burst_end_{};
  int changes_in_burst_ = 0;
};

}  // namespace sindarin
