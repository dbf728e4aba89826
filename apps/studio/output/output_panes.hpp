#pragma once

#include <QTabWidget>

#include "studio/output/console.hpp"
#include "studio/output/problem_list.hpp"
#include "studio/output/timeline_view.hpp"
#include "studio/output/variable_list.hpp"
#include "studio/output/why_pane.hpp"
#include "tooling/reference.hpp"

namespace sindarin::studio {

// The tabs under the editor.
class OutputPanes final : public QTabWidget {
 public:
  enum class Pane : std::uint8_t { Console, Problems, Why, Timeline, Tests, Debugger, Help };

  explicit OutputPanes(const PlaceHandler& go_to);

  void bring_up(Pane pane);
  [[nodiscard]] Console& console() const { return *console_; }
  [[nodiscard]] TimelineView& timeline() const { return *timeline_; }
  [[nodiscard]] ProblemList& problems() const { return *problems_; }
  [[nodiscard]] WhyPane& why() const { return *why_; }
  void show_problems(const std::vector<Diagnostic>& diagnostics);
  void clear_tests();
  void add_test(const TestResult& result);
  // The innermost first. None while the macro is not halted.
  void show_calls(std::vector<FrameView> calls);
  // If no topic has that name, the list of them gets the focus.
  void show_help(const std::string& name);

 private:
  QWidget* make_tests_pane(const PlaceHandler& go_to);
  QWidget* make_debugger_pane(const PlaceHandler& go_to);
  QWidget* make_help_pane();
  void show_variables();
  void show_topic();
  void show_counts();

  Console* console_;
  ProblemList* problems_;
  WhyPane* why_;
  TimelineView* timeline_;
  PlaceList* tests_ = nullptr;
  PlaceList* calls_ = nullptr;
  VariableList* variables_ = nullptr;
  QTreeWidget* topics_ = nullptr;
  QPlainTextEdit* help_ = nullptr;
  std::vector<FrameView> frames_;
  int last_given_height_ = 0;
};

}  // namespace sindarin::studio
