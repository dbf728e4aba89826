#include <QFileDialog>
#include <QPointer>
#include <ranges>

#include "studio/capture/messages.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/picture_tools/keeping.hpp"
#include "studio/picture_tools/picture_editor.hpp"
#include "studio/steps/leaf_fields.hpp"
#include "studio/steps/messages.hpp"
#include "tooling/assist/picture_variables.hpp"
#include "tooling/steps/filling.hpp"

namespace sindarin::studio {
namespace {

class PictureField final : public QWidget {
 public:
  PictureField(FieldLinks links, TermPlace place)
      : links_(std::move(links)), context_(links_.context), place_(std::move(place)) {
    setObjectName(place_.id());
    const std::optional<std::string> path = place_.term().picture();
    auto* thumbnail = new QLabel;
    thumbnail->setTextFormat(Qt::PlainText);
    thumbnail->setFrameShape(QFrame::StyledPanel);
    thumbnail->setAlignment(Qt::AlignCenter);
    thumbnail->setMinimumSize(96, 56);
    const QPixmap picture = path ? context_.thumbnail(*path, {90, 50}) : QPixmap();
    thumbnail->setPixmap(picture);
    if (path && picture.isNull()) thumbnail->setText("?");
    thumbnail->setToolTip(as_tooltip(to_qt(path.value_or(""))));
    QPushButton* capture = make_button("capture", msg::ui_capture, [this] { this->capture(); }, Icon::Capture);
    QPushButton* touch_up = make_button("touch_up", msg::ui_form_touch_up, [this] { this->touch_up(); }, Icon::Eraser);
    touch_up->setEnabled(!picture.isNull());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(thumbnail, 1);
    row->addWidget(capture);
    row->addWidget(touch_up);
    row->addWidget(make_button("browse", msg::ui_form_file, [this] { browse(); }, Icon::Load));
    setFocusProxy(capture);
  }

 private:
  [[nodiscard]] steps::Term picture_at(const std::string& path) const {
    steps::Term term = steps::first_term(*place_.term().form);
    term.parts.front() = steps::literal_term(path);
    return term;
  }

  // After the variable that it is for, if there is one.
  [[nodiscard]] std::string file_name() const {
    for (std::optional<TermPlace> outer = place_.whole(); outer; outer = outer->whole()) {
      const steps::Term& term = outer->term();
      const bool declares =
          term.kind == steps::Term::Kind::Formed && term.form->slots.front().kind == steps::Slot::Kind::NewName;
      const std::string& name = declares ? term.parts.front().code : term.code;
      if ((declares || term.kind == steps::Term::Kind::Fresh) && !name.empty() && fault_of_picture_name(name).empty())
        return name;
    }
    return msg::ui_form_picture_name().in(language());
  }

  // Always under a new name, so that Undo brings the old picture back.
  steps::Term keep(Image picture) {
    const auto paths = context_.new_pictures | std::views::keys;
    const std::vector<std::string> taken(paths.begin(), paths.end());
    const std::string path = unused_picture_file(context_.document, file_name(), picture, taken);
    context_.new_pictures[path] = std::move(picture);
    return picture_at(path);
  }

  bool has_a_folder() {
    if (!give_a_folder(context_.workspace, context_.document)) return false;
    if (context_.outline->source().path.empty())
      context_.outline = std::make_shared<const steps::Outline>(context_.workspace.text_of(context_.document));
    return true;
  }

  void capture() {
    if (!has_a_folder()) return;
    context_.tools.camera.pick(Overlay::Task::PickRegion, msg::ui_drag_a_region(),
                               [this, alive = QPointer(this)](const Scene& scene, const Region& region) {
                                 if (alive.isNull()) return;
                                 place_.changed() = keep(Image::opaque_copy(scene.view(region)));
                                 links_.on_reshape();
                               });
  }

  void browse() {
    const QString path = QFileDialog::getOpenFileName(this, {}, context_.workspace.start_folder(),
                                                      tr_text(msg::ui_form_picture_files()));
    if (path.isEmpty()) return;
    place_.changed() = picture_at(written_path(context_.document, path));
    links_.on_reshape();
  }

  void touch_up() {
    const std::string path = place_.term().picture().value_or("");
    const std::optional<TermPlace> tolerance = place_.beside("tolerance");
    const std::optional<TermPlace> tuning = tolerance ? tolerance : place_.beside("percent");
    SoughtPicture before{
        .search = {.kind = tolerance ? assist::PictureSearch::Kind::Exact : assist::PictureSearch::Kind::Alike}};
    const steps::Term::Kind tuned_as = tuning ? tuning->term().kind : steps::Term::Kind::Name;
    // A variable is changed in its own step, or among the settings.
    before.can_be_tuned = tuned_as == steps::Term::Kind::Absent || tuned_as == steps::Term::Kind::Literal;
    if (!before.can_be_tuned && !tuning) before.search = assist::search_of(*context_.outline->checked(), file_name());
    if (const auto* number =
            tuning && tuning->term().value ? std::get_if<std::int64_t>(&*tuning->term().value) : nullptr)
      (tolerance ? before.search.tolerance : before.search.likeness) =
          static_cast<int>(std::clamp<std::int64_t>(*number, 0, 255));
    const auto fresh = context_.new_pictures.find(path);
    const bool is_read = try_or_show(this, [&] {
      before.frames = {fresh != context_.new_pictures.end() ? fresh->second : read_picture(context_.document, path)};
    });
    if (!is_read || !has_a_folder()) return;
    const std::optional<SoughtPicture> after = edit_picture(*this, context_.tools.camera, before);
    if (!after) return;
    if (after->frames != before.frames) put_frames(after->frames);
    if (tuning && after->search != before.search) tune(*tuning, after->search);
    links_.on_reshape();
  }

  void put_frames(const std::vector<Image>& frames) {
    std::vector<steps::Term> pictures;
    pictures.reserve(frames.size());
    for (const Image& frame : frames) pictures.push_back(keep(frame));
    const TermPlace whole = place_.whole().value_or(place_);
    if (pictures.size() == 1) {
      place_.changed() = pictures.front();
      return;
    }
    const bool is_in_list = whole.term().kind == steps::Term::Kind::Formed && whole.term().form->is_list_of_items();
    if (is_in_list) {
      place_.changed() = pictures.front();
    } else {
      steps::Term list = steps::first_term(steps::Slot{}, list_of(Type::Image));
      list.parts.front() = pictures.front();
      place_.changed() = std::move(list);
      steps::retype_as_list(whole.changed());
    }
    auto next = pictures.begin() + 1;
    for (steps::Term& item : (is_in_list ? whole : place_).changed().parts) {
      if (item.kind == steps::Term::Kind::Absent && next != pictures.end()) item = *next++;
    }
  }

  // The other kind of search is the form that differs only in its function.
  static void tune(const TermPlace& tuning, const assist::PictureSearch& search) {
    const bool is_exact = search.kind == assist::PictureSearch::Kind::Exact;
    steps::Term& call = tuning.whole().value_or(tuning).changed();
    const steps::Form* const form = steps::form_that_seeks(*call.form, is_exact);
    if (form == nullptr) return;
    call.form = form;
    const bool is_usual = search.number() == assist::PictureSearch{.kind = search.kind}.number();
    tuning.changed() = is_usual ? steps::Term{} : steps::literal_term(std::int64_t{search.number()});
  }

  FieldLinks links_;
  FormContext& context_;
  TermPlace place_;
};

}  // namespace

QWidget* make_picture_field(const FieldLinks& links, const TermPlace& place) {
  return new PictureField(links, place);
}

}  // namespace sindarin::studio
