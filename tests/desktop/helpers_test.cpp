// The helper processes are the program itself, started again when they are needed.
#include <dlfcn.h>
#include <sys/auxv.h>

#include <csignal>

#include "desktop/x11/clipboard/selection.hpp"
#include "support/desktop_test.hpp"
#include "system/posix/programs/process_tree.hpp"

namespace sindarin::test {
namespace {

class Helpers : public WindowTest {
 protected:
  // From a copy of the program, which is replaced by something else before the script comes to `rest`.
  std::unique_ptr<Process> start_and_replace(const std::string& rest) {
    const std::filesystem::path copy = folder.path() / "sindarin";
    std::filesystem::copy_file(sindarin_with({}).front(), copy);
    auto macro = std::make_unique<Process>(
        Words{copy, "-e", R"(mousemove [5, 5]  print "started"  wait until file_exists("go")  )" + rest},
        Setting{.environment = server.setting().environment, .folder = folder.path()});
    macro->await_output("started");
    EXPECT_THAT(posix::descendants_of(macro->id()), testing::IsEmpty());
    std::filesystem::remove(copy);
    folder.write("sindarin", "no program");
    folder.write("go", "");
    return macro;
  }

  xcb_window_t owner() { return x11::owner_of_clipboard(x11::Connection({.name = server.display()})); }
  std::string pasted(const std::string& target) {
    return server.run_tool({"xclip", "-o", "-selection", "clipboard", "-t", target});
  }

  Folder folder;
};

TEST_F(Helpers, TheWatchdogReleasesKeysThoughTheProgramsFileWasReplaced) {
  const auto macro = start_and_replace(R"(keypress 'w'  print "holding"  wait 600)");
  macro->await_output("holding");
  EXPECT_THAT(client.held(), testing::ElementsAre("w"));
  kill(-macro->id(), SIGKILL);
  EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
}

TEST_F(Helpers, TheWatchdogReleasesKeysThoughTheLoaderWasStartedByHand) {
  Dl_info loader{};
  ASSERT_NE(dladdr(reinterpret_cast<void*>(getauxval(AT_BASE)), &loader), 0);  // NOLINT(performance-no-int-to-ptr)
  Words command = sindarin_with({"-e", R"(keypress 'w'  print "holding"  wait 600)"});
  command.insert(command.begin(), loader.dli_fname);
  Process macro(command, server.setting());
  macro.await_output("holding");
  EXPECT_THAT(client.held(), testing::ElementsAre("w"));
  kill(-macro.id(), SIGKILL);
  EXPECT_TRUE(eventually([&] { return client.held().empty(); }));
}

// Its parameter is how many requests for UTF-8 it refuses.
class ReluctantOwner : public DesktopTest, public testing::WithParamInterface<int> {
 protected:
  ReluctantOwner() {
    xcb_set_selection_owner(owner_.get(), owner_.create_hidden_window(), owner_.atom("CLIPBOARD"), XCB_CURRENT_TIME);
    owner_.sync();
  }

  void serve() {
    const x11::Reply<xcb_generic_event_t> event(xcb_poll_for_event(owner_.get()));
    if (!event || x11::kind_of(*event) != XCB_SELECTION_REQUEST) return;
    const auto& request = reinterpret_cast<const xcb_selection_request_event_t&>(*event);
    const bool is_latin = request.target == XCB_ATOM_STRING;
    const bool gives = is_latin || (request.target == owner_.atom("UTF8_STRING") && ++requests_ > GetParam());
    const std::string text = is_latin ? "? \xF1" : "€ ñ";
    xcb_change_property(owner_.get(), XCB_PROP_MODE_REPLACE, request.requestor, request.property, request.target, 8,
                        static_cast<std::uint32_t>(text.size()), text.data());
    const std::array<xcb_selection_notify_event_t, 2> notice{{{.response_type = XCB_SELECTION_NOTIFY,
                                                               .time = request.time,
                                                               .requestor = request.requestor,
                                                               .selection = request.selection,
                                                               .target = request.target,
                                                               .property = gives ? request.property : 0}}};
    xcb_send_event(owner_.get(), 0, request.requestor, 0, reinterpret_cast<const char*>(notice.data()));
    owner_.sync();
  }

 private:
  x11::Connection owner_{{.name = server.display()}};
  int requests_ = 0;
};

TEST_P(ReluctantOwner, GivesLatin1OnlyIfItHasNothingBetter) {
  const auto macro = server.start_script("print clipboard()");
  ASSERT_TRUE(eventually([&] {
    serve();
    return macro->has_ended();
  }));
  EXPECT_EQ(macro->wait().output, GetParam() == 1 ? "€ ñ\n" : "? ñ\n");
}

INSTANTIATE_TEST_SUITE_P(Refusals, ReluctantOwner, testing::Values(1, 99));

// A library is spoilt by an empty file of its name, which is found first.
class SpoiltLibrary : public WindowTest {
 protected:
  SpoiltLibrary() { setting.environment["LD_LIBRARY_PATH"] = setting.folder = folder.path(); }

  Folder folder;
  Setting setting = server.setting();
};

TEST_F(SpoiltLibrary, NothingIsPressedIfTheWatchdogCannotBeLoaded) {
  Process macro(sindarin_with({"-e", R"(print "started"  wait until file_exists("go")  key 'w')"}), setting);
  macro.await_output("started");
  folder.write("libc.so.6", "");
  folder.write("go", "");
  EXPECT_EQ(macro.wait().status, 1);
  EXPECT_THAT(macro.errors(), testing::HasSubstr("cannot start sdr-watchdog: it ended at once"));
  EXPECT_EQ(client.text(), "");
}

TEST_F(SpoiltLibrary, PauseStillStops) {
  server.run_tool({"setxkbmap", "es"});
  folder.write("libxkbcommon.so.0", "");
  Process macro(sindarin_with({"-e", R"(mousemove [5, 5]  print "started"  wait 600)"}), setting);
  macro.await_output("started");
  client.user_tap("Pause");
  EXPECT_EQ(macro.wait().status, 130);
}

TEST_F(SpoiltLibrary, DoctorNamesItsPackage) {
  folder.write("libxcb-imdkit.so.1", "");
  const Outcome outcome = run_sindarin({"doctor"}, setting);
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.output, testing::HasSubstr("apt install libxcb-imdkit1"));
}

TEST_F(Helpers, TheClipboardOutlivesTheRunWithoutChangingHands) {
  const auto macro = start_and_replace(R"(set_clipboard("año")  print "set"  wait until file_exists("end"))");
  macro->await_output("set");
  const xcb_window_t during = owner();
  folder.write("end", "");
  EXPECT_EQ(macro->wait().status, 0);
  EXPECT_EQ(pasted("UTF8_STRING"), "año");
  EXPECT_EQ(pasted("STRING"), "a\xF1o");
  EXPECT_EQ(owner(), during);
}

// The server counts a connection's requests in 16 bits.
TEST_F(Helpers, TheClipboardOutlivesARunThatHasSetItManyTimes) {
  run(R"(for i from 1 to 10000 set_clipboard("" + i))");
  EXPECT_EQ(pasted("UTF8_STRING"), "10000");
}

}  // namespace
}  // namespace sindarin::test
