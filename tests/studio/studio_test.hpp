#pragma once

#include <gmock/gmock.h>

#include "studio/session.hpp"

namespace sindarin::test {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Studio : public testing::Test, public StudioSession {
 protected:
  using StudioSession::StudioSession;

  // Another program's window, with red spots at [30,40] and [130,40]. The Studio is then in front of it.
  void open_game(const Region& area = {600, 400, 300, 200}) {
    game.open_window("Game <b>&", area);
    Image scene = Image::filled(area.width, area.height, opaque);
    for (const std::int64_t x : {30, 130}) scene.fill({x, 40, 6, 6}, {200, 30, 40});
    game.set_background(scene);
    await([this] { return !window().isActiveWindow(); });
    bring_to_front();
  }

  // A macro's dialog is another process's, so it is read from the screen.
  void await_question(const std::string& part) {
    server.run_tool(sindarin_with({"-e", R"(wait until active_window() = "Sindarin" and
        contains(read_text(front_window().region), $1) timeout 50)",
                                   part}));
  }

  // Puts that in place of what the field holds, and leaves the cursor there.
  void fill_in(const std::string& id, const std::string& words) {
    click_in(id, [](const QWidget& field) { return QPoint(8, field.height() / 2); });
    press("ctrl+a BackSpace");
    type(words);
  }

  XClient game{server.display()};
};

// On a small laptop's screen.
class Panel : public Studio {
 protected:
  Panel() : Studio({.has_studio = false, .width = 1366, .height = 768}) {}

  std::string use(const std::string& script, const std::string& name = "macro.sdr") {
    std::string path = home.write(name, script);
    open_panel(path);
    return path;
  }
  // Gives what it printed.
  std::string run_to_its_end() {
    await_startable();
    click("start");
    await("console", "\n");
    await_startable();
    return text("console");
  }
};

}  // namespace sindarin::test
