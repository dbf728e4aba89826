#pragma once

#include "studio/kit/card.hpp"
#include "studio/picture_tools/lookout.hpp"
#include "studio/picture_tools/picture_strip.hpp"
#include "studio/tabs/variable_tab.hpp"
#include "tooling/assist/picture_variables.hpp"

namespace sindarin::studio {

// Teaches `learn_font`. No file is written until the arrow is pressed.
class FontTab final : public VariableTab {
 public:
  FontTab(Workspace& workspace, Camera& camera);

 private:
  struct Sample {
    SharedImage picture;  // Empty if its file cannot be read.
    std::string text;
    std::string path;  // Empty until it has a file.
  };
  struct Verdict {
    std::size_t learnt = 0;
    std::optional<Failure> fault;  // Of the sample after those.
    std::string missing_digits;
    std::optional<std::string> reading;
    bool is_fresh = false;  // The Studio does not cover the place.
  };

  [[nodiscard]] Offer value() const override;
  [[nodiscard]] bool has_files() const override { return true; }
  [[nodiscard]] Plan plan(const assist::CheckedText& text) const override;
  void reopen(const assist::CheckedText& text) override;
  void forget_value() override;
  void catch_up() override;

  [[nodiscard]] std::vector<assist::FontSample> as_written() const;
  // How many come before the first whose text is still to be typed.
  [[nodiscard]] std::size_t count_typed() const;
  void capture();
  void remove_sample();
  void choose(int sample);
  void study();
  void show_verdict();

  Camera& camera_;
  QLineEdit* says_ = nullptr;
  QPushButton* remove_;
  QPushButton* look_again_;
  PictureStrip* strip_ = new PictureStrip({76, 30});
  Card* card_ = new Card("verdict");

  std::vector<Sample> samples_;
  int chosen_ = -1;
  std::optional<Region> place_;     // Of the last capture, as the script counts.
  std::optional<Verdict> verdict_;  // Nothing from each change until the samples have been learnt.
  QTimer typing_pause_;
  Lookout lookout_{*this, camera_};
};

}  // namespace sindarin::studio
