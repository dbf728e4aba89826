#include "studio/starters/new_macro.hpp"

#include <QDir>
#include <QScreen>

#include "studio/kit/widgets.hpp"
#include "studio/starters/gallery.hpp"
#include "studio/starters/messages.hpp"
#include "studio/starters/starter_dialog.hpp"

namespace sindarin::studio {

Document* ask_starter(const StarterTools& tools, starters::Starter starter) {
  RunKeys keys;
  if (!try_or_show(&tools.window, [&] { keys = run_keys_of(tools.settings); })) return nullptr;
  StarterDialog dialog(tools, starter, keys);
  if (dialog.exec() != QDialog::Accepted) return nullptr;
  Document* const document = tools.workspace.open(dialog.saved_path());
  tools.workspace.on_note(msg::ui_macro_is_ready(QDir::toNativeSeparators(dialog.saved_path()).toStdString()));
  return document;
}

Document* ask_for_new_macro(const StarterTools& tools) {
  std::optional<starters::Starter> chosen;
  QDialog dialog(&tools.window);
  dialog.setWindowTitle(tr_text(msg::ui_new_macro()));
  auto* gallery = new StarterGallery;
  gallery->on_chosen = [&](std::optional<starters::Starter> starter) {
    chosen = starter;
    dialog.accept();
  };
  auto* whole = new QVBoxLayout(&dialog);
  whole->setContentsMargins({});
  whole->addWidget(gallery);
  gallery->setFocus();
  dialog.resize(gallery->sizeHint().boundedTo(dialog.screen()->availableSize() - QSize(16, 48)));
  if (dialog.exec() != QDialog::Accepted) return nullptr;
  return chosen ? ask_starter(tools, *chosen) : &tools.workspace.add_new();
}

}  // namespace sindarin::studio
