#include "studio/run/run_report.hpp"

#include "studio/kit/texts.hpp"
#include "studio/run/messages.hpp"

namespace sindarin::studio {

using worker::Mode;

RunReport::RunReport(OutputPanes& output, Mode mode) : output_(output), mode_(mode) {
  using enum OutputPanes::Pane;
  output_.console().reset();
  if (mode == Mode::Test) output_.clear_tests();
  const OutputPanes::Pane simulated = mode == Mode::Test ? Tests : Timeline;
  output_.bring_up(mode == Mode::Test || mode == Mode::DryRun ? simulated : Console);
}

void RunReport::add(const worker::Printed& printed) {
  output_.console().print(to_qt(printed.text));
}

void RunReport::add(const Diagnostic& diagnostic) {
  output_.console().report(diagnostic);
  if (diagnostic.severity == Severity::Error && !first_error_) first_error_ = diagnostic.place;
}

void RunReport::add(const TestResult& result) {
  ++(result.passed ? passed_ : failed_);
  output_.add_test(result);
}

Message RunReport::summary_of(const worker::Ended& ended, bool has_recorded) const {
  switch (ended.ending) {
    case Ending::Stopped: return msg::ui_ended_stopped();
    case Ending::OutOfTime: return msg::ui_ended_at_limit();
    case Ending::Finished: break;
    default: return msg::ui_ended_in_error();
  }
  if (mode_ == Mode::Record) return has_recorded ? msg::ui_recorded() : msg::ui_nothing_recorded();
  if (mode_ == Mode::Test) return passed_ + failed_ == 0 ? msg::ui_no_tests() : msg::ui_test_totals(passed_, failed_);
  return ended.status == 0 ? msg::ui_ended() : msg::ui_ended_with_status(ended.status);
}

Message RunReport::finish(bool was_stopped, bool has_recorded) {
  if (!ended_ && !was_stopped) add(Diagnostic{.message = msg::ui_worker_died()});
  const worker::Ended unsaid{.ending = was_stopped ? Ending::Stopped : Ending::Failed};
  Message summary = summary_of(ended_.value_or(unsaid), has_recorded);
  output_.console().note(summary);
  const bool is_only_result = (mode_ == Mode::Test && passed_ + failed_ == 0) || mode_ == Mode::Debug;
  if (first_error_ || is_only_result) output_.bring_up(OutputPanes::Pane::Console);
  return summary;
}

}  // namespace sindarin::studio
