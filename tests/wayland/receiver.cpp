#include "wayland/receiver.hpp"

#include <cmath>

#include "base/text/text.hpp"
#include "support/eventually.hpp"

namespace sindarin::test {
namespace {

Setting with_backend(Setting setting, bool is_x11) {
  setting.environment["GDK_BACKEND"] = is_x11 ? "x11" : "wayland";
  return setting;
}

}  // namespace

Receiver::Receiver(const HeadlessDesktop& desktop, const Options& options)
    : program_("gtk_receiver.py", {options.title, options.size, options.is_slow ? "slow" : "quick"},
               with_backend(desktop.setting(), options.is_x11)) {
  if (!eventually([this] { return has_focus(); })) throw std::runtime_error("the receiver never had the focus");
  constexpr int default_width = 200;
  const auto has_its_size = [&] {
    return options.size.find('x') != std::string::npos || report().at("size").at(0) > default_width;
  };
  if (!eventually(has_its_size)) throw std::runtime_error("the receiver never filled its monitor");
}

void Receiver::paint(const Region& region, std::uint32_t color) const {
  std::string line = "paint";
  for (const std::int64_t number : {region.x, region.y, region.width, region.height, std::int64_t{color}})
    add_to_list(line, std::to_string(number), " ");
  program_.ask(line);
}

std::string Receiver::events() const {
  std::string all;
  for (const std::string& event : report().at("events").get<Words>()) add_to_list(all, event, " ");
  return all;
}

Point Receiver::pointer(double scale) const {
  const nlohmann::json place = report().at("pointer");
  const auto pixel = [&](std::size_t axis) { return std::llround(std::floor(place.at(axis).get<double>() * scale)); };
  return place.is_null() ? nowhere : Point{pixel(0), pixel(1)};
}

}  // namespace sindarin::test
