// The built-ins that read with Tesseract.
#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"

namespace sindarin {
namespace {

native::Later<std::string> read_text(Host& host, const Region& region) {
  return host.await(host.services.readings.text(host.services.eyes.grab(region)));
}

native::Later<std::int64_t> read_number(Host& host, const Region& region) {
  return host.await(host.services.readings.number(host.services.eyes.grab(region)));
}

native::Later<Point> find_text(Host& host, native::Name text, std::optional<Region> region) {
  const Region field = host.services.eyes.field(region);
  return host.await(host.services.readings.place_of(text, host.services.eyes.grab(field), field.corner()));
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
