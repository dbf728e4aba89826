#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "runtime/timeline/trace_recognition.hpp"
#include "support/cases.hpp"

namespace sindarin::test {
namespace {

Words without_blank_end(Words lines) {
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

Words events_in(const std::string& trace) {
  Words events;
  for (const std::string& line : lines_of(trace)) events.push_back(line.substr(line.find(' ') + 1));
  return events;
}

Words prints_in(const std::string& trace) {
  Words prints;
  for (const std::string& event : events_in(trace)) {
    if (event.starts_with("print ")) prints.push_back(nlohmann::json::parse(event.substr(6)));
  }
  return prints;
}

Words places_in(const std::string& errors, const std::string& severity) {
  Words places;
  for (const std::string& line : lines_of(errors)) {
    const std::size_t end = line.find(": " + severity + ": ");
    if (end != std::string::npos) places.push_back(line.substr(0, end).substr(line.find(':') + 1));
  }
  return places;
}

class Cases : public testing::TestWithParam<Case> {
 protected:
  Outcome run_case() { return run_sindarin(set_up_case(GetParam(), folder_), {.folder = folder_.path()}); }

  Words observed(const std::string& heading, const Outcome& outcome) {
    if (heading == "trace") return lines_of(outcome.output);
    if (heading == "events") return events_in(outcome.output);
    if (heading == "prints") return prints_in(outcome.output);
    if (heading == "errors") return places_in(outcome.errors, "error");
    if (heading != "warnings") throw std::runtime_error("unknown section: " + heading);
    return places_in(run_sindarin({"check", "main.sdr"}, {.folder = folder_.path()}).errors, "warning");
  }

 private:
  Folder folder_;
};

TEST_P(Cases, GiveTheirAnswer) {
  const Outcome outcome = run_case();
  int status = GetParam().sections.contains("errors") ? 2 : 0;
  int expectations = 0;
  for (const auto& [heading, lines] : GetParam().sections) {
    if (heading.starts_with("file ") || heading == "arguments") continue;
    ++expectations;
    if (!heading.starts_with("fails ")) {
      EXPECT_EQ(observed(heading, outcome), without_blank_end(lines)) << outcome.errors;
      continue;
    }
    status = std::stoi(heading.substr(6));
    const std::size_t space = heading.find(' ', 6);
    std::string pattern = space == std::string::npos ? "" : heading.substr(space + 1);
    // POSIX expressions, which GoogleTest uses, have no \d.
    for (std::size_t at = 0; (at = pattern.find("\\d")) != std::string::npos;) pattern.replace(at, 2, "[0-9]");
    EXPECT_THAT(outcome.errors, testing::ContainsRegex(".*" + pattern));
  }
  EXPECT_GT(expectations, 0);
  EXPECT_EQ(outcome.status, status) << outcome.errors;
  EXPECT_TRUE(status != 2 || outcome.output.empty()) << "a rejected script ran";
  EXPECT_TRUE(is_trace_or_empty(Folder().write("trace", outcome.output))) << "--trace would not replace it";
}

std::string test_name(const testing::TestParamInfo<Case>& info) {
  std::string name = info.param.name;
  std::ranges::replace_if(name, [](unsigned char byte) { return std::isalnum(byte) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Language, Cases, testing::ValuesIn(read_cases()), test_name);

}  // namespace
}  // namespace sindarin::test
