#include "studio/tabs/image_tab.hpp"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include "base/text/text.hpp"
#include "base/values/literal.hpp"
#include "studio/capture/messages.hpp"
#include "studio/tabs/messages.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/saving.hpp"
#include "tooling/assist/stored_files.hpp"
#include "tooling/assist/writing.hpp"
#include "vision/image_file.hpp"
#include "vision/search.hpp"

namespace sindarin::studio {

ImageTab::ImageTab(Workspace& workspace, Camera& camera)
    : VariableTab(workspace, "Image"),
      camera_(camera),
      show_(make_button("show_matches", msg::ui_show_matches,
                        [this] {
                          camera_.show_marks([this](const Scene& scene) { return find_matches(scene); },
                                             msg::ui_matches_shown);
                        })),
      thumbnail_(make_named<QLabel>("thumbnail", msg::ui_thumbnail)) {
  row()->addWidget(make_button("capture", msg::ui_capture, [this] { capture(); }, Icon::Capture));
  thumbnail_->setFrameShape(QFrame::StyledPanel);
  thumbnail_->setAlignment(Qt::AlignCenter);
  thumbnail_->setFixedSize(72, show_->sizeHint().height() + 2);
  row()->addWidget(thumbnail_);
  tolerance_ = add_spin_box("tolerance", msg::ui_tolerance, 0, 255);
  show_->setEnabled(false);
  row()->addWidget(show_);
  row()->addStretch();
}

HelperTab::Offer ImageTab::value() const {
  const QString script = workspace().current().path();
  if (path_.isEmpty() || script.isEmpty()) return {.remark = msg::ui_capture_an_image()};
  return {.line = assist::image_from(QFileInfo(script).dir().relativeFilePath(path_).toStdString()),
          .remark = matches_};
}

void ImageTab::capture() {
  // There the picture would vanish, and a script may travel.
  static const QRegularExpression device_of_windows("^(con|prn|aux|nul|(com|lpt)[1-9])$",
                                                    QRegularExpression::CaseInsensitiveOption);
  const Message fault =
      to_qt(name()).contains(device_of_windows) ? msg::ui_name_of_a_device(in_quotes(name())) : name_fault();
  if (!fault.empty()) {
    show_failure(this, Failure(fault, msg::ui_name_is_file_name()));
    setFocus();
    return;
  }
  Document& script = workspace().current();
  if (script.path().isEmpty() &&
      (ask_user(this, msg::ui_save_script_first(), {msg::ui_save(), msg::ui_cancel()}) != 0 ||
       !save(workspace(), script)))
    return;
  const QString path = QFileInfo(script.path()).dir().filePath(to_qt(name() + ".png"));
  if (path != path_ && assist::is_stored(path.toStdString()) &&
      ask_user(this, msg::ui_replace_picture(in_quotes(name() + ".png")), {msg::ui_overwrite(), msg::ui_cancel()}) != 0)
    return;
  camera_.pick(Overlay::Task::PickRegion, msg::ui_drag_a_region(),
               [this, path](const Scene& scene, const Region& region) { keep(scene, region, path); });
}

void ImageTab::keep(const Scene& scene, const Region& region, const QString& path) {
  Image image = Image::opaque_copy(scene.view(region));
  const std::string png = vision::encode_png(image.view());
  if (!try_or_show(this, [&] { assist::store_file(path.toStdString(), png); })) return;
  image_ = std::move(image);
  path_ = path;
  QPixmap preview;
  preview.loadFromData(QByteArray::fromStdString(png));
  const QSize room = thumbnail_->contentsRect().size() * devicePixelRatio();
  if (preview.width() > room.width() || preview.height() > room.height())
    preview = preview.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
  preview.setDevicePixelRatio(devicePixelRatio());
  thumbnail_->setPixmap(preview);
  show_->setEnabled(true);
  find_matches(scene);
}

std::vector<Region> ImageTab::find_matches(const Scene& scene) {
  constexpr std::size_t most_shown = 999;
  std::vector<Region> matches;
  const vision::SearchOptions options{.tolerance = static_cast<std::uint8_t>(tolerance_->value()), .most = most_shown};
  for (const Point corner : vision::search(scene.view(scene.field), image_, options))
    matches.push_back(Region{.width = image_.width, .height = image_.height}.at(corner + scene.field.corner()));
  matches_ = msg::ui_no_match();
  if (!matches.empty()) {
    const std::string centre =
        literal_of(matches.front().corner() + Point{image_.width / 2, image_.height / 2} - scene.origin);
    matches_ = matches.size() == 1 ? msg::ui_one_match(centre) : msg::ui_several_matches(matches.size(), centre);
  }
  refresh();
  return matches;
}

}  // namespace sindarin::studio
