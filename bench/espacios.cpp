// The solver of Espacios, and the macro that plays it.
#include <fmt/format.h>

#include <stdexcept>

#include "base/environment.hpp"
#include "espacios/notation.hpp"
#include "espacios/solver/survey.hpp"
#include "report.hpp"
#include "support/x_server.hpp"

namespace sindarin::bench {
namespace {

using espacios::Rules;

espacios::Tally survey_first(espacios::DealNumber count, Rules rules, unsigned threads) {
  return survey(1, count, rules, {.time = std::chrono::seconds(1), .threads = threads}, [](const espacios::Tally&) {});
}

void show_decided() {
  print_header("Deals decided in one second on one core",
               {"Rules", "Deals", "Winnable", "Unwinnable", "Decided", "Target"});
  for (const auto& [rules, count, target] :
       {std::tuple(Rules::Amstrad, 2000U, "99%"), std::tuple(Rules::Fixed, 2000U, "99%"),
        std::tuple(Rules::Suited, 500U, "85%")}) {
    const espacios::Tally tally = survey_first(count, rules, espacios::core_count());
    print_row({std::string(name_of(rules)), fmt::format("1 to {}", count), std::to_string(tally.winnable),
               std::to_string(tally.unwinnable),
               fmt::format("{:.1f}%", 100.0 * static_cast<double>(count - tally.unknown) / count), target});
  }
}

void show_cores_and_memory() {
  print_header("Cores and memory", {"Work", "Measured", "Target"});
  std::array<double, 2> times{};
  for (const unsigned threads : {1U, 2U}) {
    const Stopwatch watch;
    survey_first(500, Rules::Fixed, threads);
    times.at(threads - 1) = watch.milliseconds();
  }
  print_row({"A survey of 500 fixed deals on two cores",
             fmt::format("{:.2f} times as fast as on one", times[0] / times[1]), "1.8"});
  test::Words command =
      test::espacios_with({"solve", "--rules", "suited", "--time", "50", "--cells", to_text(espacios::deal(8))});
  command.insert(command.begin(), {"time", "-f", "%M"});
  const test::Outcome outcome = test::Process(command).wait();
  print_row({"Peak memory of a search that ends in " + test::lines_of(outcome.output).at(0),
             fmt::format("{:.0f} MiB", std::stod(outcome.errors) / 1024), "1024 MiB"});
}

void show_macro() {
  const test::XServer server({"-screen", "0", "1920x1080x24"});
  const auto openbox = start_openbox(server);
  test::Setting setting = server.setting();
  setting.environment["PATH"] = std::filesystem::path(test::espacios_with({}).front()).parent_path().string() + ":" +
                                environment_variable("PATH");
  std::vector<double> seconds;
  for (int number = 101; number <= 112; ++number) {
    const test::Process game(
        test::espacios_with({"--deal", std::to_string(number), "--theme", number % 2 == 0 ? "cpc" : "modern"}),
        setting);
    const std::string size = number % 4 < 2 ? "760, 480" : "1700, 950";
    server.run_tool(test::sindarin_with(
        {"-e", R"(wait until window_exists("Espacios")  move_window("Espacios", [2, 24, )" + size + "])"}));
    const Stopwatch watch;
    const test::Outcome outcome = test::run_sindarin({test::project_path("examples/espacios/play.sdr")}, setting);
    seconds.push_back(watch.milliseconds() / 1000);
    if (!outcome.output.starts_with("Won")) throw std::runtime_error(outcome.output + outcome.errors);
    server.run_tool(test::sindarin_with(
        {"-e",
         R"(wait until window_exists("48/48") timeout 5  close_window("48/48")  wait until not window_exists("48/48"))"}));
  }
  print_header("The macro", {"Work", "Median", "Worst", "Target"});
  print_row({"Twelve wins in a row, in two themes and two sizes", fmt::format("{:.1f} s", median(seconds)),
             fmt::format("{:.1f} s", std::ranges::max(seconds)), "30 s"});
}

}  // namespace

void measure_espacios() {
  show_macro();
  show_decided();
  show_cores_and_memory();
}

}  // namespace sindarin::bench
