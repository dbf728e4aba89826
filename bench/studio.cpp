// How the Studio keeps up: with typing in a long script, and with a macro that prints without end.
#include <fmt/format.h>
#include <unistd.h>

#include <QApplication>
#include <QKeyEvent>

#include "report.hpp"
#include "studio/session.hpp"

namespace sindarin::bench {
namespace {

using namespace std::chrono_literals;

std::string long_script() {
  std::string text;
  for (int i = 0; i < 2000; ++i) {
    text += fmt::format(
        "Location spot{0} = [{0}, 40]  // Where it is.\nif color spot{0} != [200, 30, 30] {{\n  click left spot{0}\n  "
        "say \"number \" + {0}\n}}\n",
        i);
  }
  return text;
}

// From the key's event until the window has been drawn, with any wait for the window's thread. The pauses between words
// are long enough for checks to start, and so to be under way at later keys.
std::vector<double> keystroke_times(test::StudioSession& studio, QPlainTextEdit& editor) {
  std::vector<double> samples;
  for (const char character : test::repeated("click left spot12\rwait 5 sec\r", 4)) {
    const Stopwatch watch;
    studio.ask([&] {
      QKeyEvent press(QEvent::KeyPress, character == '\r' ? Qt::Key_Return : Qt::Key_A, Qt::NoModifier,
                      QChar(character));
      QApplication::sendEvent(&editor, &press);
      QApplication::sendPostedEvents();
    });
    samples.push_back(watch.milliseconds());

    std::this_thread::sleep_for(character == ' ' ? 270ms : 30ms);
  }
  return samples;
}

double resident_mebibytes() {
  const std::string sizes = test::read_file("/proc/self/statm");
  return std::stod(sizes.substr(sizes.find(' '))) * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

std::string summary(const std::vector<double>& samples) {
  return fmt::format("{:.1f} ms, worst {:.1f}", median(samples), std::ranges::max(samples));
}

void measure_typing(test::StudioSession& studio) {
  studio.open("long.sdr", long_script());
  studio.await_check();
  studio.ask([&] { studio.document().go_to(5001); });
  const std::vector<double> ours = keystroke_times(studio, *studio.ask([&] { return &studio.document(); }));
  QPlainTextEdit* const plain = studio.ask([&] {
    auto* editor = new QPlainTextEdit(studio::to_qt(long_script()));
    editor->setFont(studio.document().font());
    editor->resize(studio.document().size());
    editor->show();
    return editor;
  });
  studio.await([plain] { return plain->isActiveWindow(); });
  const std::vector<double> peer = keystroke_times(studio, *plain);
  studio.ask([plain] { delete plain; });
  print_header("A keystroke in a script of 10,000 lines",
               {"Studio", "A bare QPlainTextEdit", "Ratio of medians", "Target"});
  print_row({summary(ours), summary(peer), fmt::format("{:.1f}", median(ours) / median(peer)), "16.7 ms"});
}

std::vector<double> answer_times(test::StudioSession& studio, double seconds) {
  std::vector<double> samples;
  for (const Stopwatch whole; whole.milliseconds() < seconds * 1000; std::this_thread::sleep_for(7ms)) {
    const Stopwatch watch;
    studio.ask([] {});
    samples.push_back(watch.milliseconds());
  }
  return samples;
}

void measure_flood(test::StudioSession& studio) {
  studio.open("flood.sdr", "Number n  while true { n += 1  print \"This is line \" + n }");
  const std::vector<double> idle = answer_times(studio, 1);
  studio.trigger("run");
  answer_times(studio, 2);
  const double memory_before = resident_mebibytes();
  const std::vector<double> flooded = answer_times(studio, 10);
  const double growth = resident_mebibytes() - memory_before;
  const std::string last_line = test::lines_of(studio.text("console")).back();
  const Stopwatch watch;
  studio.trigger("stop");
  studio.await_idle();
  const double stop = watch.milliseconds();
  print_header("A macro that prints without end, for 12 s",
               {"Lines", "The window answers in", "When idle", "Stop takes", "Memory, last 10 s"});
  print_row({last_line.substr(last_line.rfind(' ') + 1), summary(flooded), summary(idle),
             fmt::format("{:.0f} ms", stop), fmt::format("{:+.1f} MiB", growth)});
}

}  // namespace

void measure_studio() {
  test::StudioSession studio;
  measure_typing(studio);
  measure_flood(studio);
}

}  // namespace sindarin::bench
