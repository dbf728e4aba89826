#pragma once

#include <filesystem>
#include <list>
#include <map>
#include <optional>
#include <set>

#include "base/diagnostics/source.hpp"
#include "base/values/duration.hpp"
#include "runtime/sight/search.hpp"

namespace sindarin {

// What a script wants of the pixels that it reads.
struct Glance {
  enum class Kind : std::uint8_t { Copy, Alike, Likeness, Color, Pixel, Bar, Count, Text, Number, Words };

  Kind kind = Kind::Pixel;
  int asked = 0;  // A tolerance, or the least likeness.
  Color color;
  bool gives_list = false;
};

// All that the script could have read, a moment after a sight.
struct Backdrop {
  Region field;   // In the script's coordinates.
  Image picture;  // Empty if no sight was of less than the field.
  std::string title;
  Point window_size;  // Zero if the script is not attached.
};

struct Sight {
  const Source* source = nullptr;
  Span call;
  std::size_t task = 0;
  bool is_awaited = false;  // By a condition that has yet to come true.
  Glance glance;
  std::optional<Search> search;
  Region region;  // In the script's coordinates.
  Image picture;  // Its alpha means nothing.
  bool is_found = false;
  std::string words;                  // That were sought.
  std::optional<std::string> answer;  // Of a reading.
  std::shared_ptr<const Backdrop> backdrop;

  Duration next_copy{};
  bool has_skipped = false;
  bool wants_backdrop = true;
};

// What a run last saw, for explaining it afterwards. It is only ever in memory. A large picture that gives the same
// answer again is not copied each time, so that copying takes about a hundredth of the run's time.
class Sights {
 public:
  // Pixels that were read, and where they are in the script's coordinates.
  struct Pixels {
    ImageView view;
    Region region;
  };

  // Of the reads from now on.
  void set_reader(const Source* source, Span call, std::size_t task, bool is_in_condition);
  void note_read(const Glance& glance, const Pixels& pixels, Duration now);
  // Whether less than the whole region will do for `note_search`.
  [[nodiscard]] bool knows(const Search& search, const Region& region) const;
  // `searched` is all that had changed since the last such search.
  void note_search(const Glance& glance, const Search& search, const Region& region, const Pixels& searched,
                   bool is_found, Duration now);
  void note_words(std::string_view words) { sights_.front().words = words; }
  void note_answer(const Source* source, Span call, std::string_view answer, bool is_found);
  void note_file(const SharedImage& image, const std::filesystem::path& path);
  void note_end_of_wait(std::size_t task);
  void note_firing(std::size_t task) { fired_.insert(task); }

  [[nodiscard]] bool wants_backdrop() const { return wants_backdrop_; }
  [[nodiscard]] bool wants_more_than(const Region& field) const;
  void note_backdrop(Backdrop backdrop);

  // The latest first.
  [[nodiscard]] const std::list<Sight>& all() const { return sights_; }
  // Empty unless it is for one picture, which came from a file.
  [[nodiscard]] std::string file_of(const Search& search) const;
  [[nodiscard]] bool is_waiting_in_vain(const Sight& sight) const {
    return sight.is_awaited && !fired_.contains(sight.task);
  }

 private:
  Sight& renew(std::list<Sight>::iterator known, const Glance& glance);
  void copy(Sight& sight, const Region& region, const Pixels& pixels, Duration now);
  void trim();

  struct Reader {
    const Source* source = nullptr;
    Span call;
    std::size_t task = 0;
    bool is_in_condition = false;
  };

  Reader reader_;
  std::list<Sight> sights_;
  std::set<std::size_t> fired_;
  std::map<std::filesystem::path, std::weak_ptr<const Image>> files_;
  bool wants_backdrop_ = false;
};

// With no look for a stop, so it cannot be cut short. The part must be inside.
void copy_pixels(ImageView from, Image& to, Point corner);

}  // namespace sindarin
