#pragma once

#include "desktop/driver.hpp"
#include "tooling/face/helper_link.hpp"
#include "tooling/face/trickle.hpp"

namespace sindarin::face {

// The face of a real run. Its windows are in a helper, which starts when the first is needed. With no display or no
// helper, it uses the terminal.
class LiveFace final : public Face {
 public:
  struct Wishes {
    Introduction introduction;
    // These two are asked only if there is a need, so that they cost a plain script nothing.
    std::function<std::filesystem::path()> find_helper;
    // Whether `ask` is answered on the terminal even if there could be a dialog. Empty if the run has no terminal.
    std::function<bool()> types_on_terminal;
    // These may be empty. The status comes a few times a second at most.
    std::function<void(const std::string&)> on_status;
    std::function<void(Activity)> on_activity;
  };

  LiveFace(RunDesktop& desktop, TextSink& errors, Wishes wishes);

  void show_status(std::string_view text, std::optional<Point> corner) override;
  void highlight(const Region& region) override;
  void notify(std::string_view text) override;
  void show_activity(Activity activity) override;
  std::unique_ptr<Job> ask(Question question) override;
  [[nodiscard]] bool has_dialog() const override { return users_ && users_->has_open_question(); }
  [[nodiscard]] bool has_failed() const override;
  Duration keep_up() override;

  // Zero as the run begins.
  void count_down(int seconds_left);
  // `error` is empty unless the run has ended with one.
  void finish(const Message& error);

 private:
  enum class Where : std::uint8_t { Users, Private };
  // Null if nothing can be shown there.
  HelperLink* link(Where where);
  void write_line(const std::string& text) const;

  RunDesktop& real_;
  Desktop desktop_;
  TextSink& errors_;
  Wishes wishes_;
  std::optional<std::filesystem::path> helper_;  // Once it has been sought; empty if there is none.
  system::Variables private_environment_;
  std::unique_ptr<HelperLink> users_;
  std::unique_ptr<HelperLink> private_;
  HelperLink* status_link_ = nullptr;
  std::string status_;
  Point status_corner_ = nowhere;
  Activity activity_ = Activity::Running;
  std::uint64_t questions_asked_ = 0;
  Trickle statuses_;
  Trickle notifications_;
};

// "heal" for a script that is called heal.sdr, or is in heal.sdz.
std::string name_of_macro(const std::string& file);

}  // namespace sindarin::face
