// The steps view in a script of 2,000 steps, beside the text view of the same script.
#include <fmt/format.h>

#include <QKeyEvent>
#include <QScrollBar>
#include <QTreeView>

#include "report.hpp"
#include "studio/session.hpp"

namespace sindarin::bench {
namespace {

std::string script_of_2000_steps() {
  std::string text;
  for (int i = 0; i < 400; ++i) {
    text += fmt::format(
        "Region bar{0} = [{0}, 40, 160, 14]  // Where it is.\nif bar_fill(bar{0}, [200, 30, 30], 20) < 40 {{\n  "
        "key 'ctrl' + 'F1'\n  click left [{0}, 300]\n  say \"number \" + {0}\n}}\n",
        i);
  }
  return text;
}

// Each until the window has been drawn. Every fifth pause is long enough for the Studio's own check.
std::vector<double> times_of(test::StudioSession& studio, int count, const std::function<void(int)>& action) {
  std::vector<double> samples;
  for (int i = 0; i < count; ++i) {
    const Stopwatch watch;
    studio.ask([&] {
      action(i);
      QApplication::sendPostedEvents();
    });
    samples.push_back(watch.milliseconds());
    std::this_thread::sleep_for(std::chrono::milliseconds(i % 5 == 4 ? 400 : 30));
  }
  return samples;
}

void print_beside(const std::string& work, const std::vector<double>& steps, const std::vector<double>& text,
                  const char* target) {
  print_row({work, fmt::format("{:.1f} ms, worst {:.1f}", median(steps), std::ranges::max(steps)),
             fmt::format("{:.1f} ms", median(text)), fmt::format("{:.1f}", median(steps) / median(text)), target});
}

}  // namespace

void measure_steps() {
  test::StudioSession studio({.width = 1366, .height = 768});
  studio.place({2, 22, 1362, 740});
  const auto trigger = [&](const char* action) { studio.widget<QAction>(action).trigger(); };
  const auto open_in = [&](const std::string& view) {
    studio.trigger("view_" + view);
    std::vector<QString> paths;
    paths.reserve(5);
    for (int i = 0; i < 5; ++i)
      paths.push_back(studio::to_qt(studio.home.write(fmt::format("{}{}.sdr", view, i), script_of_2000_steps())));
    return times_of(studio, 5, [&](int i) { studio.workspace().open(paths.at(static_cast<std::size_t>(i))); });
  };
  const auto scroll = [&](const char* view) {
    return times_of(studio, 60, [&](int i) {
      QScrollBar* const bar = studio.widget<QAbstractScrollArea>(view).verticalScrollBar();
      bar->setValue(i % 2 == 0 ? bar->value() + 3 : (i * 997) % bar->maximum());
    });
  };

  const std::vector<double> text_opened = open_in("text");
  const std::vector<double> text_scrolled = scroll("script");
  studio.ask([&] { studio.document().go_to(1203); });
  const std::vector<double> text_edited = times_of(studio, 60, [&](int) { studio.document().insert_lines("beep"); });
  const std::vector<double> opened = open_in("steps");
  const std::vector<double> scrolled = scroll("steps");
  const auto edit = [&] {
    constexpr std::array actions = {"duplicate_step", "step_down", "switch_step",
                                    "switch_step",    "step_up",   "delete_step"};
    return times_of(studio, 60, [&](int i) {
      const std::size_t turn = static_cast<std::size_t>(i) % actions.size();
      if (turn == 0) studio.document().go_to(1203);
      const int edits_before = studio.document().document()->availableUndoSteps();
      trigger(actions.at(turn));
      if (studio.document().document()->availableUndoSteps() == edits_before)
        throw std::runtime_error("an edit changed nothing");
    });
  };
  const std::vector<double> edited = edit();
  studio.ask([&] {
    studio.document().go_to(3);
    trigger("switch_step");
  });
  const std::vector<double> edited_with_one_off = edit();

  print_header("A script of 2,000 steps", {"Work", "Steps view", "Text view", "Ratio of medians", "Target"});
  print_beside("Opening it", opened, text_opened, "500 ms");
  print_beside("A scroll", scrolled, text_scrolled, "16.7 ms");
  print_beside("An edit", edited, text_edited, "16.7 ms");
  print_beside("An edit, with a step disabled elsewhere", edited_with_one_off, text_edited, "16.7 ms");
}

}  // namespace sindarin::bench
