#include "studio/run/run_report.hpp"

#include "studio/kit/texts.hpp"
#include "studio/run/live_run.hpp"
#include "studio/run/messages.hpp"

namespace sindarin::studio {

using worker::Mode;

namespace {

Message about_macro(const QString& name, const Message& message) {
  const std::string start = name.toStdString() + ": ";
  return {start + message.english, start + message.spanish};
}

}  // namespace

RunReport::RunReport(OutputPanes& output, Mode mode) : output_(output), mode_(mode) {
  using enum OutputPanes::Pane;
  if (mode == Mode::Test) output_.clear_tests();
  if (mode == Mode::DraftTest) return;
  const OutputPanes::Pane simulated = mode == Mode::Test ? Tests : Timeline;
  output_.bring_up(mode == Mode::Test || mode == Mode::DryRun ? simulated : Console);
}

void RunReport::sign(const QString& name) {
  if (std::exchange(signature_, name).isEmpty() && has_written_) output_.console().note(msg::ui_lines_above(), name);
}

void RunReport::add(const worker::Printed& printed) {
  has_written_ = true;
  output_.console().print(to_qt(printed.text), signature_);
}

void RunReport::add(const Diagnostic& diagnostic) {
  has_written_ = true;
  output_.console().report(diagnostic, signature_);
  if (diagnostic.severity == Severity::Error && !first_error_) first_error_ = diagnostic;
}

void RunReport::add(const TestResult& result) {
  ++(result.passed ? passed_ : failed_);
  output_.add_test(result);
}

Message RunReport::summary_of(bool has_recorded, bool is_one_step) const {
  if (ended_.ending != Ending::Finished) return describe_ending(ended_);
  if (is_recording(mode_)) return has_recorded ? msg::ui_recorded() : msg::ui_nothing_recorded();
  if (mode_ == Mode::Test) return passed_ + failed_ == 0 ? msg::ui_no_tests() : msg::ui_test_totals(passed_, failed_);
  return is_one_step ? msg::ui_step_tried() : describe_ending(ended_);
}

Message RunReport::finish(bool has_recorded, bool is_one_step) {
  Message summary = summary_of(has_recorded, is_one_step);
  if (mode_ == Mode::DraftTest) return summary;
  note(summary);
  const bool is_only_result = (mode_ == Mode::Test && passed_ + failed_ == 0) || mode_ == Mode::Debug;
  if (first_error_ || is_only_result) output_.bring_up(OutputPanes::Pane::Console);
  return signature_.isEmpty() ? summary : about_macro(signature_, summary);
}

}  // namespace sindarin::studio
