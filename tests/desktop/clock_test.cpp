#include <gtest/gtest.h>

#include <array>
#include <optional>
#include <thread>

#include "system/posix/process/posix_process.hpp"

namespace sindarin::test {
namespace {

struct PipedNews final : posix::NewsSource {
  PipedNews() { fcntl(pipe.reader.get(), F_SETFL, O_NONBLOCK); }
  [[nodiscard]] int news_descriptor() const override { return pipe.reader.get(); }
  bool take_news() override {
    char byte = 0;
    const bool has_news = read(pipe.reader.get(), &byte, 1) == 1;
    taken += has_news ? 1 : 0;
    return has_news;
  }

  posix::Pipe pipe;
  int taken = 0;
};

TEST(SteadyClock, WakesForEachOfItsSourcesWhileItListensToIt) {
  posix::PosixProcess process;
  std::array<PipedNews, 3> sources;
  const posix::SteadyClock::Listening first(process.clock(), sources[0]);
  std::optional<posix::SteadyClock::Listening> second(std::in_place, process.clock(), sources[1]);
  const posix::SteadyClock::Listening third(process.clock(), sources[2]);
  for (PipedNews& source : sources) {
    const std::jthread sender([&] { posix::write_all(source.pipe.writer, "!"); });
    process.clock().wait_for_news(forever);
    EXPECT_EQ(source.taken, 1);
  }
  second.reset();
  for (const PipedNews& source : sources) posix::write_all(source.pipe.writer, "!");
  process.clock().wait_for_news(forever);
  EXPECT_EQ((std::array{sources[0].taken, sources[1].taken, sources[2].taken}), (std::array{2, 1, 2}));
}

}  // namespace
}  // namespace sindarin::test
