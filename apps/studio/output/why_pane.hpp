#pragma once

#include <QComboBox>
#include <QPushButton>

#include "studio/kit/card.hpp"
#include "studio/output/moment_views.hpp"
#include "studio/output/place_link.hpp"
#include "tooling/script_text.hpp"

namespace sindarin::studio {

// What macros last saw, and what to make of it. The pictures are only in memory.
class WhyPane final : public QWidget {
 public:
  // Of one run.
  struct Review {
    QObject* owner = nullptr;  // The review goes when this does.
    ScriptText script;         // As it was when the run began.
    Message error;
    std::vector<moments::Moment> moments;
  };

  explicit WhyPane(PlaceHandler go_to);

  // It comes first, in place of any that its owner had.
  void add(Review review);
  void forget(const QObject* owner);
  [[nodiscard]] int count() const { return choice_->count(); }
  // While macros run nothing can be saved, and a real one might find the pictures here.
  void set_running(bool is_running, bool hides_pictures);
  // What has come of a button, until another moment is chosen.
  void tell(Hue hue, Message news);

  using Action = std::function<void(const Review&, const moments::Moment&)>;
  Action on_make_test;
  Action on_save_picture;
  std::function<void()> on_count_changed = [] {};

 private:
  struct Entry {
    std::shared_ptr<const Review> review;
    const moments::Moment* moment = nullptr;
  };

  QWidget* make_words();
  void act(const Action& action);
  void list_moments();
  void show_moment();

  std::vector<Entry> entries_;
  QComboBox* choice_;
  QLabel* empty_ = new QLabel;
  QWidget* content_ = new QWidget;
  WrappedLabel* error_ = new WrappedLabel("seen_error", Hue::Red);
  Card* verdict_ = new Card("seen");
  Card* news_ = new Card("seen_news");
  QWidget* buttons_ = new QWidget;
  ComparisonView* comparison_ = new ComparisonView;
  SeenView* picture_ = new SeenView;
  WrappedLabel* hidden_ = new WrappedLabel("seen_hidden", Hue::Grey);
  Message told_;
  Hue told_hue_ = Hue::Green;
  bool hides_pictures_ = false;
};

}  // namespace sindarin::studio
