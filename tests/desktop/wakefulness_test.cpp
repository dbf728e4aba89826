// A run keeps the computer awake: judged by private buses with stand-ins for the services, and by the X server.
#include <sys/uio.h>
#include <xcb/xcbext.h>

#include <csignal>

#include "desktop/x11/connection/connection.hpp"
#include "support/desktop_test.hpp"
#include "support/private_bus.hpp"

namespace sindarin::test {
namespace {

class BusWithServices : public PrivateBus {
 public:
  explicit BusWithServices(const Words& names) {
    Words command = {"/usr/bin/python3", project_path("tests/programs/idle_services.py"), address()};
    command.insert(command.end(), names.begin(), names.end());
    services.emplace(command).await_output("ready\n");
  }

  std::optional<Process> services;
};

struct SaverState {
  bool is_on;
  std::chrono::milliseconds idle;
};

SaverState ask_screen_saver(const x11::Connection& connection) {
  static xcb_extension_t extension{.name = "MIT-SCREEN-SAVER"};
  std::array<std::uint32_t, 2> request = {0, connection.root()};
  std::array<iovec, 3> parts = {{{}, {}, {request.data(), sizeof request}}};
  const xcb_protocol_request_t query_info{.count = 1, .ext = &extension, .opcode = 1};
  const x11::Reply<std::array<std::uint32_t, 8>> reply(static_cast<std::array<std::uint32_t, 8>*>(xcb_wait_for_reply(
      connection.get(), xcb_send_request(connection.get(), XCB_REQUEST_CHECKED, &parts[2], &query_info), nullptr)));
  return {.is_on = ((reply->front() >> 8U) & 0xFFU) == 1, .idle = std::chrono::milliseconds(reply->at(4))};
}

class KeepingAwake : public DesktopTest {
 protected:
  KeepingAwake() {
    setting.environment.insert(
        {{"DBUS_SESSION_BUS_ADDRESS", session.address()}, {"DBUS_SYSTEM_BUS_ADDRESS", system.address()}});
  }

  [[nodiscard]] std::unique_ptr<Process> start(const Words& arguments) const {
    return std::make_unique<Process>(sindarin_with(arguments), setting);
  }
  void await_requests() {
    session.services->await_output("+saver");
    system.services->await_output("+login");
  }
  void await_their_end() {
    for (const char* line : {"-gnome", "-power", "-saver"}) session.services->await_output(line);
    system.services->await_output("-login");
  }
  [[nodiscard]] bool have_requests_ended(std::ptrdiff_t count) const {
    return std::ranges::count(lines_of(session.services->output()), "-saver") == count &&
           std::ranges::count(lines_of(system.services->output()), "-login") == count;
  }
  // Two later runs in turn, told apart by their language, are the measure of how long is long enough.
  void expect_no_request() {
    setting.environment["LC_ALL"] = "es_ES.UTF-8";
    for (const std::ptrdiff_t count : {1, 2}) {
      const auto later = start({"-e", "wait 10 min"});
      ASSERT_TRUE(eventually([&] {
        const Words lines = lines_of(session.services->output() + system.services->output());
        return std::ranges::count(lines, "+saver Sindarin|Hay una macro en marcha") == count &&
               std::ranges::count(lines, "+login idle|Sindarin|Hay una macro en marcha|block") == count;
      }));
    }
    EXPECT_THAT(session.services->output() + system.services->output(),
                testing::Not(testing::HasSubstr("A macro is running")));
  }

  BusWithServices session{{"gnome", "power", "saver"}};
  BusWithServices system{{"login"}};
  Setting setting = server.setting();
};

TEST_F(KeepingAwake, AsksEveryServiceAndTheServerUntilAKill) {
  const auto macro = start({"-e", "wait 10 min"});
  await_requests();
  const x11::Connection connection({.name = server.display()});
  server.run_tool({"xset", "s", "1", "s", "reset"});
  ASSERT_TRUE(eventually([&] { return ask_screen_saver(connection).idle > std::chrono::milliseconds(2500); }));
  EXPECT_FALSE(ask_screen_saver(connection).is_on);
  EXPECT_EQ(session.services->output(),
            "ready\n+gnome Sindarin|0|A macro is running|12\n+power Sindarin|A macro is running\n"
            "+saver Sindarin|A macro is running\n");
  EXPECT_EQ(system.services->output(), "ready\n+login idle|Sindarin|A macro is running|block\n");

  macro->signal(SIGKILL);
  await_their_end();
  EXPECT_TRUE(eventually([&] { return ask_screen_saver(connection).is_on; }));
}

class KeepingAwakeAtWork : public KeepingAwake, public testing::WithParamInterface<Words> {};

TEST_P(KeepingAwakeAtWork, LastsUntilTheStop) {
  const auto macro = start(GetParam());
  await_requests();
  client.user_tap("Pause");
  EXPECT_EQ(macro->wait().status, 130);
  await_their_end();
}

INSTANTIATE_TEST_SUITE_P(Each, KeepingAwakeAtWork,
                         testing::Values(Words{"-e", "when color [5, 5] = [1, 2, 3] beep"},
                                         Words{"-e", "on every 60 min beep"},
                                         Words{"-e", "Number n  while true n = 1 - n"},
                                         Words{"-e", "iodelay 10 min  key 'a'  key 'b'"},
                                         Words{"--delay", "10min", "-e", "beep"}));

TEST_F(KeepingAwake, AMacroThatOnlyWaitsForTheUserDoesSoOnlyWhileAHandlerRuns) {
  const auto macro = start({"-e", R"(Number armed
      remap 'F2' to 'a'
      on text "btw" type "by the way"
      on key 'F3' only if armed beep
      when armed = 1 beep
      on hold 'F5' wait 10 min
      print "ready")"});
  macro->await_output("ready\n");
  expect_no_request();
  client.user_press("F5");
  session.services->await_output("+saver Sindarin|A macro is running");
  system.services->await_output("A macro is running");
  client.user_release("F5");
  EXPECT_TRUE(eventually([this] { return have_requests_ended(3); }));
  EXPECT_FALSE(macro->has_ended());
}

TEST_F(KeepingAwake, EndsWhileAnAttachedMacroIsSuspended) {
  client.open_window("Game", {0, 0, 200, 200});
  const auto macro = start({"--attach", "Game", "-e", "wait 10 min"});
  await_requests();
  XClient other(server.display());
  other.open_window("Mail", {300, 0, 200, 200});
  other.take_focus();
  await_their_end();
  client.take_focus();
  EXPECT_TRUE(eventually([this] {
    return std::ranges::count(lines_of(session.services->output()), "+saver Sindarin|A macro is running") == 2;
  }));
}

TEST_F(KeepingAwake, NotForAShortRunADryRunATestOrWhenSleepIsAllowed) {
  EXPECT_EQ(start({"-e", "key 'a'"})->wait().status, 0);
  const Folder folder;
  const std::string busy = "while true { wait 1 msec  Number n  repeat 1000 n = n + 1 }";
  const auto dry = start({"--dry-run", "--max-time", "1000h", "-e", busy});
  const auto test = start({"test", folder.write("long.sdr", "test \"long\" { " + busy + " }")});
  const auto allowing = start({"--allow-sleep", "-e", "print 1  wait 10 min"});
  allowing->await_output("1\n");
  expect_no_request();
  EXPECT_FALSE(dry->has_ended() || test->has_ended() || allowing->has_ended());
}

TEST_F(KeepingAwake, APrivateDesktopLeavesTheUsersScreenToLock) {
  const auto macro = start({"--private-desktop=hidden", "-e", "wait 10 min"});
  system.services->await_output("+login");
  session.services->await_output("+power");  // A stop may come between the requests.
  macro->signal(SIGINT);
  session.services->await_output("-power");
  EXPECT_THAT(session.services->output(), testing::HasSubstr("+gnome Sindarin|0|A macro is running|4\n"));
  EXPECT_THAT(session.services->output(), testing::Not(testing::HasSubstr("saver")));
}

TEST_F(KeepingAwake, FindsTheSessionsBusInTheRuntimeFolder) {
  setting.environment.erase("DBUS_SESSION_BUS_ADDRESS");
  setting.environment["XDG_RUNTIME_DIR"] = session.folder().path();
  const auto macro = start({"-e", "wait 10 min"});
  await_requests();
  EXPECT_FALSE(macro->has_ended());
}

TEST_F(KeepingAwake, ASilentBusHoldsUpNeitherTheOtherNorTheRunNorItsStop) {
  session.daemon().signal(SIGSTOP);
  const auto macro = start({"-e", "on key 'F5' print \"heard\"\non stop print \"bye\"\nwait 10 min"});
  system.services->await_output("+login");
  client.user_tap("F5");
  macro->await_output("heard\n");
  client.user_tap("Pause");
  const Outcome outcome = macro->wait();
  EXPECT_EQ(outcome.status, 130);
  EXPECT_EQ(outcome.output, "heard\nbye\n");
}

TEST_F(KeepingAwake, ARunNeedsNoBusNoServiceAndNoDisplay) {
  const BusWithServices empty({});
  setting.environment = {{"DBUS_SESSION_BUS_ADDRESS", empty.address()},
                         {"DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + empty.folder().path().string() + "/missing"}};
  const Outcome outcome = start({"-e", "wait 3 sec  print 1"})->wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output + outcome.errors, "1\n");
}

}  // namespace
}  // namespace sindarin::test
