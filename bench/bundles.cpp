// How much later a macro starts from a bundle than from the same loose files.
#include <fmt/format.h>

#include <random>
#include <stdexcept>

#include "report.hpp"

namespace sindarin::bench {
namespace {

struct BundleCase {
  std::string name;
  int pictures;
  unsigned side;
  std::size_t text_bytes;
};

// The pictures are noise, which no PNG shrinks. The script only names them, so that all the time that a bundle spends
// on them counts against it.
void write_macro(const test::Folder& folder, const BundleCase& macro) {
  std::mt19937 random(1);
  std::string script = "function Number widths() {\n  Number sum\n";
  for (int i = 0; i < macro.pictures; ++i) {
    std::vector<std::uint32_t> pixels(std::size_t{macro.side} * macro.side);
    for (std::uint32_t& pixel : pixels) pixel = random() & 0xFFFFFFU;
    const std::string name = fmt::format("pictures/{}.png", i);
    folder.write(name, test::png_bytes(macro.side, macro.side, pixels));
    script += fmt::format("  sum += image(\"{}\").width\n", name);
  }
  folder.write("macro.sdr", script + "  return sum\n}\nprint 1\n");
  std::string text;
  while (text.size() < macro.text_bytes) text += fmt::format("customer {};{}\n", text.size(), random() % 1000);
  folder.write("customers.csv", text);
}

double milliseconds_of(const test::Words& arguments, const test::Folder& folder) {
  const Stopwatch watch;
  const test::Outcome outcome = test::run_sindarin(arguments, {.folder = folder.path()});
  if (outcome.status != 0) throw std::runtime_error(outcome.errors);
  return watch.milliseconds();
}

}  // namespace

void measure_bundles() {
  print_header("A whole run, from loose files and from a bundle (the limit is 50 ms more)",
               {"Macro", "Bundle", "Loose", "From the bundle", "Difference"});
  for (const BundleCase& macro :
       {BundleCase{"One script", 0, 0, 0}, BundleCase{"48 icons", 48, 32, 0},
        BundleCase{"1,000 icons and 2 MB of data", 1000, 32, 2'000'000}, BundleCase{"24 large pictures", 24, 512, 0}}) {
    const test::Folder folder;
    write_macro(folder, macro);
    milliseconds_of({"export", "macro.sdr", "--add", "customers.csv", "-o", "macro.sdz"}, folder);
    std::vector<double> loose;
    std::vector<double> bundled;
    for (int round = 0; round < 31; ++round) {
      loose.push_back(milliseconds_of({"macro.sdr"}, folder));
      bundled.push_back(milliseconds_of({"macro.sdz"}, folder));
    }
    print_row({macro.name, fmt::format("{} KiB", (file_size(folder.path() / "macro.sdz") + 1023) / 1024),
               fmt::format("{:.1f} ms", median(loose)), fmt::format("{:.1f} ms", median(bundled)),
               fmt::format("{:+.1f} ms", median(bundled) - median(loose))});
  }
}

}  // namespace sindarin::bench
