// The built-ins that read with Tesseract.
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {
namespace {

// Tells the sights what comes of a reading.
template <typename Result>
class NotedReading final : public JobOf<Result> {
 public:
  NotedReading(std::unique_ptr<JobOf<Result>> job, Sights& sights, CodePlace place)
      : job_(std::move(job)), sights_(sights), place_(place) {}

  std::optional<Result> poll() override {
    std::optional<Result> result = job_->poll();
    if (result) note(*result);
    return result;
  }

 private:
  void note(const std::string& text, bool is_found = true) {
    sights_.note_answer(place_.source, place_.span, text, is_found);
  }
  void note(std::int64_t number) { note(std::to_string(number)); }
  void note(Point point) { note(to_text(point), point != nowhere); }

  std::unique_ptr<JobOf<Result>> job_;
  Sights& sights_;
  CodePlace place_;
};

template <typename Result>
native::Later<Result> await_reading(Host& host, std::unique_ptr<JobOf<Result>> job) {
  if (Sights* const sights = host.services.settings.sights)
    job = std::make_unique<NotedReading<Result>>(std::move(job), *sights, host.place);
  return host.await(std::move(job));
}

native::Later<std::string> read_text(Host& host, const Region& region) {
  const ImageView picture = host.services.eyes.grab(region, Glance{.kind = Glance::Kind::Text});
  return await_reading(host, host.services.readings.text(picture));
}

native::Later<std::int64_t> read_number(Host& host, const Region& region) {
  const ImageView picture = host.services.eyes.grab(region, Glance{.kind = Glance::Kind::Number});
  return await_reading(host, host.services.readings.number(picture));
}

native::Later<Point> find_text(Host& host, native::Name text, std::optional<Region> region) {
  const Region field = host.services.eyes.field(region);
  const ImageView picture = host.services.eyes.grab(field, Glance{.kind = Glance::Kind::Words});
  if (Sights* const sights = host.services.settings.sights) sights->note_words(text);
  return await_reading(host, host.services.readings.place_of(text, picture, field.corner()));
}

}  // namespace

void declare_reading_builtins(const Declarations& declare) {
  constexpr LookAgain on_change = LookAgain::WhenPixelsChange;
  declare.add<find_text>({"find_text", "text, region", msg::help_find_text, R"(click left find_text("New game"))"},
                         on_change, Needs::Tesseract);
  declare.add<read_text>({"read_text", "region", msg::help_read_text, "print read_text([10, 560, 400, 20])"}, on_change,
                         Needs::Tesseract);
  declare.add<read_number>(
      {"read_number", "region", msg::help_read_number, "Number gold = read_number([700, 20, 60, 18])"}, on_change,
      Needs::Tesseract);
}

}  // namespace sindarin
