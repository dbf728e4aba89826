#include "studio/tabs/font_tab.hpp"

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "studio/picture_tools/keeping.hpp"
#include "studio/picture_tools/messages.hpp"
#include "studio/tabs/messages.hpp"
#include "tooling/assist/previews.hpp"
#include "vision/font/reading.hpp"

namespace sindarin::studio {
namespace {

// Nothing if the place is not all on the screen, or is too busy to be read.
std::optional<std::string> reading_of_place(const Scene& scene, const Region& place,
                                            const vision::font::Typeface& face) {
  const Region area = place.at(place.corner() + scene.origin);
  if (overlap(area, scene.bounds()) != area) return std::nullopt;
  try {
    return vision::font::read(scene.view(area), face);
  } catch (const Failure&) {
    return std::nullopt;
  }
}

bool is_place_covered(const Scene& scene, const Region& place) {
  return std::ranges::any_of(scene.covered, [area = place.at(place.corner() + scene.origin)](const Region& own) {
    return !overlap(own, area).empty();
  });
}

}  // namespace

FontTab::FontTab(Workspace& workspace, Camera& camera)
    : VariableTab(workspace, Type::Font),
      camera_(camera),
      remove_(make_button(
          "remove_sample", msg::ui_remove_sample, [this] { remove_sample(); }, Icon::Delete)),
      look_again_(make_button("look_again", msg::ui_look_again, [this] { lookout_.look_again(); }, Icon::Search)) {
  row()->addWidget(make_button("capture", msg::ui_capture_sample, [this] { capture(); }, Icon::Capture));
  says_ = add_field<QLineEdit>(row(), "says", msg::ui_sample_says, 1);
  row()->addWidget(remove_);
  row()->addWidget(look_again_);
  name_widget(strip_, "samples", msg::ui_samples);
  card_->setFixedHeight(strip_->height());
  QHBoxLayout* const results = add_row();
  results->addWidget(strip_, 2);
  results->addWidget(card_, 3);

  // A text that is half typed does not fit its sample.
  typing_pause_.setSingleShot(true);
  typing_pause_.setInterval(600);
  connect(&typing_pause_, &QTimer::timeout, this, &FontTab::study);
  connect(says_, &QLineEdit::returnPressed, this, &FontTab::study);
  connect(says_, &QLineEdit::textEdited, this, [this](const QString& text) {
    samples_.at(static_cast<std::size_t>(chosen_)).text = text.trimmed().toStdString();
    verdict_.reset();
    lookout_.set_study({});
    typing_pause_.start();
    refresh();
  });
  connect(strip_, &QListWidget::currentRowChanged, &typing_pause_, [this](int sample) {
    choose(sample);
    refresh();
  });
}

void FontTab::choose(int sample) {
  chosen_ = std::min(std::max(sample, 0), static_cast<int>(samples_.size()) - 1);
  says_->setText(chosen_ < 0 ? QString() : to_qt(samples_[static_cast<std::size_t>(chosen_)].text));
}

void FontTab::capture() {
  camera_.pick(Overlay::Task::PickRegion, msg::ui_drag_a_sample(), [this](const Scene& scene, const Region& region) {
    samples_.push_back({.picture = std::make_shared<const Image>(Image::opaque_copy(scene.view(region)))});
    place_ = region.at(region.corner() - scene.origin);
    choose(static_cast<int>(samples_.size()) - 1);
    study();
    refresh();
    says_->setFocus();
  });
}

void FontTab::remove_sample() {
  samples_.erase(samples_.begin() + chosen_);
  choose(chosen_);
  study();
  refresh();
}

void FontTab::reopen(const assist::CheckedText& text) {
  std::erase_if(samples_, [](const Sample& sample) { return !sample.path.empty(); });
  auto next = samples_.begin();
  for (const auto& [path, says] : assist::samples_of(text, name())) {
    Image picture;
    try {
      picture = read_picture(workspace().current(), path);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the verdict names its file.
    }
    next = samples_.insert(next, {std::make_shared<const Image>(std::move(picture)), says, path}) + 1;
  }
  choose(static_cast<int>(samples_.size()) - 1);
  study();
}

void FontTab::forget_value() {
  samples_.clear();
  place_.reset();
  reopen({});
  refresh();
}

std::size_t FontTab::count_typed() const {
  return static_cast<std::size_t>(std::ranges::find(samples_, "", &Sample::text) - samples_.begin());
}

void FontTab::study() {
  typing_pause_.stop();
  verdict_.reset();
  std::vector<SharedImage> pictures;
  std::vector<std::string> texts;
  for (const Sample& sample : std::span(samples_).first(count_typed())) {
    pictures.push_back(sample.picture);
    texts.push_back(sample.text);
  }
  if (samples_.empty()) {
    lookout_.set_study({});
    return;
  }
  const auto font = std::make_shared<std::optional<assist::FontPreview>>();
  lookout_.set_study([this, pictures, texts, font, place = place_](const Lookout::View& view) {
    if (!*font) *font = assist::preview_font(pictures, texts);
    const assist::FontPreview& preview = **font;
    Verdict verdict{.learnt = preview.learnt, .fault = preview.fault, .missing_digits = preview.missing_digits()};
    if (place && view.now && preview.face) {
      // Half of a new number beside half of an old one would be neither.
      verdict.is_fresh = !is_place_covered(*view.now, *place);
      verdict.reading = reading_of_place(verdict.is_fresh ? *view.now : *view.last_whole, *place, *preview.face);
    }
    return [this, verdict] {
      verdict_ = verdict;
      refresh();
    };
  });
}

void FontTab::catch_up() {
  VariableTab::catch_up();
  std::vector<PictureStrip::Entry> entries;
  for (const Sample& sample : samples_) {
    const bool is_faulty = verdict_ && verdict_->fault && verdict_->learnt == entries.size();
    entries.push_back({sample.picture, sample.text.empty() ? "…" : to_qt(sample.text), is_faulty});
  }
  strip_->show_entries(entries, chosen_);
  says_->setEnabled(chosen_ >= 0);
  remove_->setEnabled(chosen_ >= 0);
  look_again_->setEnabled(place_.has_value());
  show_verdict();
}

void FontTab::show_verdict() {
  if (samples_.empty()) {
    card_->present(Hue::Grey, Icon::Note, {}, tr_text(msg::ui_how_to_teach()));
  } else if (verdict_ && verdict_->fault) {
    const Sample& sample = samples_.at(verdict_->learnt);
    const Failure why =
        sample.picture->pixels.empty() ? Failure(msg::ui_sample_unreadable(in_quotes(sample.path))) : *verdict_->fault;
    card_->present(Hue::Red, Icon::Error, {}, tr_text(why).replace("\n\n", " "));
  } else if (count_typed() < samples_.size()) {
    card_->present(Hue::Blue, Icon::Edit, tr_text(msg::ui_type_sample(count_typed() + 1)),
                   tr_text(msg::ui_type_it_exactly()));
  } else if (!verdict_) {
    card_->present(Hue::Grey, Icon::Note, {}, tr_text(msg::ui_learning_font()));
  } else {
    const auto& [learnt, fault, missing, reading, is_fresh] = *verdict_;
    Message heading = msg::ui_capture_to_read();
    if (reading) {
      const std::string words = reading->empty() ? "…" : to_qt(*reading).simplified().left(60).toStdString();
      heading = (is_fresh ? msg::ui_reads_now : msg::ui_read_at_last_look)(literal_of(*place_), words);
    }
    const QString digits = to_qt(missing).split("", Qt::SkipEmptyParts).join(' ');
    const bool is_whole = missing.empty() && (!reading || reading->find('?') == std::string::npos);
    card_->present(is_whole ? Hue::Green : Hue::Amber, Icon::Words, tr_text(heading),
                   tr_text(missing.empty() ? msg::ui_has_all_digits() : msg::ui_lacks_digits(digits.toStdString())));
  }
}

std::vector<assist::FontSample> FontTab::as_written() const {
  std::vector<std::string> taken;
  taken.reserve(samples_.size());
  for (const Sample& sample : samples_) taken.push_back(sample.path);
  std::vector<assist::FontSample> all;
  all.reserve(samples_.size());
  for (const auto& [picture, text, path] : samples_) {
    all.push_back(
        {!path.empty() ? path : taken.emplace_back(unused_picture_file(workspace().current(), name(), *picture, taken)),
         text});
  }
  return all;
}

HelperTab::Offer FontTab::value() const {
  if (samples_.empty()) return {.remark = msg::ui_font_needs_sample()};
  if (count_typed() < samples_.size()) return {.remark = msg::ui_type_sample(count_typed() + 1)};
  if (!verdict_) return {.remark = msg::ui_learning_font()};
  if (verdict_->fault) return {.remark = msg::ui_mend_sample(verdict_->learnt + 1), .is_fault = true};
  return {.line = assist::font_from(as_written())};
}

VariableTab::Plan FontTab::plan(const assist::CheckedText& text) const {
  Plan all;
  const std::vector<assist::FontSample> written = as_written();
  assist::set_variable(all.change, text, Type::Font, name(), assist::font_from(written));
  for (std::size_t i = 0; i < samples_.size(); ++i) {
    if (samples_[i].path.empty()) all.files.emplace_back(written[i].path, samples_[i].picture);
  }
  return all;
}

}  // namespace sindarin::studio
