#include "studio/workspace/drafts.hpp"

#include <QFileInfo>

#include "studio/kit/widgets.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

Drafts::Drafts(Workspace& workspace) : workspace_(workspace) {
  timer_.setSingleShot(true);
  timer_.setInterval(800);
  connect(&timer_, &QTimer::timeout, this, &Drafts::keep);
  recovery_.on_written = [this](const Message& fault) {
    if (!fault.empty()) keep_soon();
    on_written(fault);
  };
}

void Drafts::keep() {
  std::vector<Draft> drafts;
  for (const Document* document : workspace_.documents()) {
    if (document->is_modified()) drafts.push_back(document->draft());
  }
  if (!recording_.isEmpty()) drafts.push_back({.text = recording_});
  recovery_.keep(std::move(drafts));
}

void Drafts::keep_soon() {
  if (!timer_.isActive()) timer_.start();
}

void Drafts::keep_recording(const QString& script) {
  if (std::exchange(recording_, script) != script) keep();
}

void Drafts::offer_abandoned() {
  const std::vector<Draft> drafts = recovery_.claim_abandoned();
  if (drafts.empty()) return;
  QStringList names;
  for (const Draft& draft : drafts)
    names.push_back(draft.path.isEmpty() ? tr_text(msg::ui_a_new_script()) : QFileInfo(draft.path).fileName());
  const int answer = ask_user(&workspace_, msg::ui_offer_drafts(names.join(", ").toStdString()),
                              {msg::ui_recover(), msg::ui_discard(), msg::ui_later()});
  if (answer == 2) return;
  if (answer == 0) {
    for (const Draft& draft : drafts) workspace_.restore(draft);
  }
  keep();
  recovery_.discard_abandoned();
}

void Drafts::give_up() {
  timer_.stop();
  recovery_.on_written = [](const Message&) {};  // Or a failure would bring back what has just been discarded.
  recovery_.keep({});
}

}  // namespace sindarin::studio
