#pragma once

#include "studio/output/output_panes.hpp"
#include "worker/protocol.hpp"

namespace sindarin::studio {

// Shows what comes of one run in the panes, and sums it up.
class RunReport {
 public:
  RunReport(OutputPanes& output, worker::Mode mode);

  // Its lines in the console bear that name from now on.
  void sign(const QString& name);
  void add(const worker::Printed& printed);
  void add(const Diagnostic& diagnostic);
  void add(const worker::TimelineEvent& event) { output_.timeline().add(event); }
  void add(const TestResult& result);
  void add(const worker::Ended& ended) { ended_ = ended; }
  void note(const Message& message) { output_.console().note(message, signature_); }
  // Once the worker has gone. Gives the summary.
  Message finish(bool has_recorded, bool is_one_step);
  [[nodiscard]] const std::optional<Diagnostic>& first_error() const { return first_error_; }

 private:
  [[nodiscard]] Message summary_of(bool has_recorded, bool is_one_step) const;

  OutputPanes& output_;
  worker::Mode mode_;
  QString signature_;
  bool has_written_ = false;
  worker::Ended ended_;
  std::optional<Diagnostic> first_error_;
  int passed_ = 0;
  int failed_ = 0;
};

}  // namespace sindarin::studio
