#include <QScreen>
#include <QTextBlock>

#include "studio/kit/theme.hpp"
#include "studio/studio_test.hpp"

namespace sindarin::test {
namespace {

class MarkedLines : public Studio {
 protected:
  struct Seen {
    QColor ground;  // The commonest colour.
    int contrast;   // Between that and the text, in levels of grey.
  };

  // On the screen, between two columns of a line.
  Seen look_at(int line, int first, int last) {
    return ask([&] {
      QTextCursor cursor(document().document()->findBlockByNumber(line - 1));
      cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, first);
      QRect area = document().cursorRect(cursor);
      cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, last - first);
      area.setRight(document().cursorRect(cursor).left());
      area.translate(document().viewport()->mapTo(&window(), QPoint()));
      const QImage pixels = window().screen()->grabWindow(window().winId()).toImage().copy(area.adjusted(3, 1, -3, -1));
      std::map<QRgb, int> counts;
      for (int i = 0; i < pixels.width() * pixels.height(); ++i)
        ++counts[pixels.pixel(i % pixels.width(), i / pixels.width())];
      const QRgb ground = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
      int contrast = 0;
      for (const auto& each : counts) contrast = std::max(contrast, std::abs(qGray(each.first) - qGray(ground)));
      return Seen{ground, contrast};
    });
  }

  void expect_literals_on(const QColor& dark, const QColor& light, const char* mark) {
    EXPECT_TRUE(eventually([&] { return look_at(2, 6, 18).ground == dark && look_at(2, 25, 40).ground == light; },
                           std::chrono::seconds(10)))
        << mark;
    EXPECT_GT(look_at(2, 6, 18).contrast, 100) << mark;
    EXPECT_GT(look_at(2, 25, 40).contrast, 100) << mark;
  }

  void expect_swatches_on_a_line_of(const std::function<QColor()>& color, const char* mark) {
    const QColor wanted = ask(color);
    EXPECT_TRUE(eventually([&] { return look_at(2, 40, 46).ground == wanted; })) << mark;
    expect_literals_on({10, 20, 30}, {250, 240, 230}, mark);
  }
};

TEST_F(MarkedLines, AColourCanBeReadUnderEveryMarkInBothPalettes) {
  const std::string literals = "[10, 20, 30] print [250, 240, 230]";
  open("a.sdr", "beep\nprint " + literals + "      \nbeep\n");
  const auto of_palette = [this](QPalette::ColorRole role) {
    return [this, role] { return document().palette().color(role); };
  };
  for (const std::string theme : {"light", "dark"}) {
    SCOPED_TRACE(theme);
    trigger(theme);
    press("ctrl+Home Down");
    expect_swatches_on_a_line_of(of_palette(QPalette::AlternateBase), "the cursor's line");
    press("Up");
    expect_swatches_on_a_line_of(of_palette(QPalette::Base), "no mark");
    ask([this] { document().show_running({2}); });
    expect_swatches_on_a_line_of([] { return studio::tint(studio::Hue::Green); }, "running");
    ask([this] { document().show_halt(2); });
    expect_swatches_on_a_line_of([] { return studio::tint(studio::Hue::Amber); }, "halted");
    ask([this] {
      document().show_running({});
      document().show_halt(0);
    });
    expect_swatches_on_a_line_of(of_palette(QPalette::Base), "after the run");

    const QColor selected = ask(of_palette(QPalette::Highlight));
    press("Down shift+End");
    expect_literals_on(selected, selected, "selected");
    press("ctrl+Home ctrl+f");
    type(literals);
    expect_literals_on(selected, selected, "found");
    press("Escape");
  }
}

}  // namespace
}  // namespace sindarin::test
