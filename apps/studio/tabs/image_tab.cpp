#include "studio/tabs/image_tab.hpp"

#include "base/text/text.hpp"
#include "studio/capture/messages.hpp"
#include "studio/picture_tools/keeping.hpp"
#include "studio/picture_tools/messages.hpp"
#include "studio/picture_tools/picture_editor.hpp"
#include "studio/pictures/thumbnails.hpp"
#include "studio/tabs/messages.hpp"
#include "tooling/assist/picture_variables.hpp"
#include "tooling/assist/writing.hpp"

namespace sindarin::studio {

ImageTab::ImageTab(Workspace& workspace, Camera& camera)
    : VariableTab(workspace, Type::Image),
      camera_(camera),
      thumbnail_(make_named<QLabel>("thumbnail", msg::ui_thumbnail)),
      add_frame_(make_icon_button("add_frame", msg::ui_add_frame, Icon::Add, [this] { capture(true); })),
      touch_up_(make_button(
          "touch_up", msg::ui_touch_up, [this] { touch_up(); }, Icon::Eraser)),
      show_(make_icon_button("show_matches", msg::ui_show_matches, Icon::Show,
                             [this] { show_matches(camera_, frames_, search_->search()); })),
      finding_line_(make_named<QCheckBox>("finding_line", msg::ui_add_finding_line)),
      finding_label_(make_plain_label("finding")) {
  QPushButton* const capture_button =
      make_button("capture", msg::ui_capture, [this] { capture(false); }, Icon::Capture);
  thumbnail_->setFrameShape(QFrame::StyledPanel);
  thumbnail_->setAlignment(Qt::AlignCenter);
  thumbnail_->setFixedSize(72, touch_up_->sizeHint().height() + 2);
  for (QWidget* widget : std::array<QWidget*, 4>{capture_button, thumbnail_, add_frame_, touch_up_})
    row()->addWidget(widget);
  row()->addSpacing(6);
  search_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  row()->addWidget(search_);
  row()->addStretch();
  QHBoxLayout* const results = add_row();
  results->addWidget(show_);
  results->addWidget(finding_label_, 1);
  results->addWidget(finding_line_);
  localise(this, [this] { finding_line_->setText(tr_text(msg::ui_add_finding_line())); });
  search_->on_change = [this] {
    is_search_new_ = true;
    study();
    refresh();
  };
}

void ImageTab::catch_up() {
  VariableTab::catch_up();
  // A running macro would find the thumbnail.
  const bool shows_picture = !frames_.empty() && isEnabled();
  thumbnail_->setPixmap(
      shows_picture ? thumbnail_of(*frames_.back(), thumbnail_->contentsRect().size(), devicePixelRatio()) : QPixmap());
  add_frame_->setEnabled(!frames_.empty());
  touch_up_->setEnabled(!frames_.empty());
  show_->setEnabled(!frames_.empty() && !fault_of_frames(frames_, search_->search()));

  QStringList parts = {frames_.size() > 1 ? tr_text(msg::ui_count_of_frames(frames_.size())) : QString(),
                       tr_text(finding_.matches), tr_text(finding_.likeness), tr_text(finding_.age)};
  parts.removeAll(QString());
  finding_label_->setText(frames_.empty() ? tr_text(msg::ui_matches_show_here()) : parts.join("  ·  "));
  QPalette colors = palette();
  colors.setColor(QPalette::WindowText, ink(finding_.hue));
  finding_label_->setPalette(colors);
}

void ImageTab::study() {
  if (frames_.empty() || fault_of_frames(frames_, search_->search())) {
    finding_ = {};
    lookout_.set_study({});
    return;
  }
  lookout_.set_study(study_of_search(frames_, search_->search(), [this](const Finding& finding) {
    finding_ = finding;
    refresh();
  }));
}

void ImageTab::reopen(const assist::CheckedText& text) {
  kept_.clear();
  unreadable_.reset();
  std::vector<SharedImage> frames;
  for (std::string& path : assist::frames_of(text, name())) {
    KeptFrame& kept = kept_.emplace_back(KeptFrame{.path = std::move(path)});
    try {
      kept.picture = frames.emplace_back(std::make_shared<const Image>(read_picture(workspace().current(), kept.path)));
    } catch (const Failure& failure) {
      unreadable_ = failure;
    }
  }
  if (!are_frames_new_) frames_ = unreadable_ ? std::vector<SharedImage>() : frames;
  if (!is_search_new_) search_->set_search(assist::search_of(text, name()));
  finding_ = {};
  study();
}

void ImageTab::forget_value() {
  are_frames_new_ = is_search_new_ = false;
  reopen({});
  refresh();
}

// A frame that is as it was keeps its file. The others take the files that are left over, and then new ones.
std::vector<std::string> ImageTab::paths() const {
  std::vector<std::string> all(frames_.size());
  const auto is_free = [&](const KeptFrame& kept) { return std::ranges::count(all, kept.path) == 0; };
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto same = std::ranges::find_if(
        kept_, [&](const KeptFrame& kept) { return kept.picture && *kept.picture == *frames_[i] && is_free(kept); });
    if (same != kept_.end()) all[i] = same->path;
  }
  const Document& script = workspace().current();
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!all[i].empty()) continue;
    const auto spare = std::ranges::find_if(
        kept_, [&](const KeptFrame& kept) { return is_free(kept) && fold_case(kept.path).ends_with(".png"); });
    if (spare != kept_.end()) {
      all[i] = spare->path;
    } else {
      all[i] = i == 0 && kept_.empty() ? name() + ".png" : unused_picture_file(script, name(), *frames_[i], all);
    }
  }
  return all;
}

HelperTab::Offer ImageTab::value() const {
  if (frames_.empty() && unreadable_)
    return {.remark = msg::ui_capture_it_anew(unreadable_->message()), .is_fault = true};
  if (frames_.empty()) return {.remark = msg::ui_capture_an_image()};
  const assist::PictureSearch search = search_->search();
  if (const std::optional<Failure> fault = fault_of_frames(frames_, search))
    return {.remark = fault->message(), .is_fault = true};
  std::string lines = assist::frames_from(paths());
  if (search.is_tuned())
    lines +=
        "\n" + assist::declaration_line("Number", tuning_name(name(), search.kind), std::to_string(search.number()));
  return {.line = lines};
}

VariableTab::Plan ImageTab::plan(const assist::CheckedText& text) const {
  Plan all;
  const std::vector<std::string> files = paths();
  assist::set_picture(all.change, text, name(), files, search_->search());
  if (finding_line_->isChecked()) assist::add_finding_line(all.change, text, name(), search_->search());
  for (std::size_t i = 0; i < files.size(); ++i) {
    const auto is_as_read = [&](const KeptFrame& kept) {
      return kept.path == files[i] && kept.picture && *kept.picture == *frames_[i];
    };
    if (std::ranges::any_of(kept_, is_as_read)) continue;
    all.files.emplace_back(files[i], frames_[i]);
    if (holds_another_picture(workspace().current(), files[i], *frames_[i])) all.replaced_files.push_back(files[i]);
  }
  return all;
}

void ImageTab::capture(bool is_another_frame) {
  capture_frame(camera_, [this, is_another_frame](SharedImage frame) {
    if (!is_another_frame) frames_.clear();
    frames_.push_back(std::move(frame));
    are_frames_new_ = true;
    finding_ = {};
    study();
    refresh();
    offer_update();
  });
}

void ImageTab::touch_up() {
  const SoughtPicture before{copied_frames(frames_), search_->search()};
  const SoughtPicture after = edit_picture(*this, camera_, before).value_or(before);
  if (after.frames != before.frames) {
    frames_ = shared_frames(after.frames);
    finding_ = {};
    are_frames_new_ = true;
  }
  if (after.search != before.search) {
    search_->set_search(after.search);
    is_search_new_ = true;
  }
  study();
  refresh();
  if (after != before) offer_update();
}

}  // namespace sindarin::studio
