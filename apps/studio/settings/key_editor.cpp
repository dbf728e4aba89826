#include "studio/settings/key_editor.hpp"

#include "base/values/literal.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/settings/messages.hpp"

namespace sindarin::studio {
namespace {

std::optional<Key> key_of_button(Qt::MouseButton button) {
  switch (button) {
    case Qt::RightButton: return Key::MouseRight;
    case Qt::MiddleButton: return Key::MouseMiddle;
    case Qt::BackButton: return Key::Mouse4;
    case Qt::ForwardButton: return Key::Mouse5;
    default: return std::nullopt;
  }
}

// Whoever presses the right Ctrl with a letter means any Ctrl.
Chord with_either_side(const Chord& chord) {
  if (chord.keys().size() == 1) return chord;
  Chord loose;
  for (const Key key : chord.keys()) loose = loose + Chord(either_side(key));
  return loose;
}

}  // namespace

KeyEditor::KeyEditor(const FieldSpec& spec, UsersDesktop& desktop)
    : SettingEditor(spec),
      desktop_(desktop),
      button_(make_button("capture", msg::ui_capture, [this] { listen(); }, Icon::Capture)) {
  field_->setReadOnly(true);
  field_->setContextMenuPolicy(Qt::PreventContextMenu);
  field_->setAttribute(Qt::WA_InputMethodEnabled, false);
  field_->installEventFilter(this);
  connect(field_, &QLineEdit::selectionChanged, field_, &QLineEdit::deselect);
  add_main_field(field_, 1);
  row()->addWidget(button_);
  localise(this, [this] { show_state(); });
}

Chord chord_of(const std::string& value) {
  // The names stand between quotes, and none holds one.
  const QStringList pieces = to_qt(value).split('\'');
  Chord chord;
  for (qsizetype i = 1; i < pieces.size(); i += 2) {
    if (const std::optional<Key> key = find_key(pieces[i].toStdString())) chord = chord + Chord(*key);
  }
  return chord;
}

QString KeyEditor::describe(const std::string& value) const {
  const Chord chord = chord_of(value);
  return chord.keys().empty() ? SettingEditor::describe(value) : tr_text(readable_name(chord));
}

void KeyEditor::show_value(const std::string& value) {
  value_ = value;
  show_state();
}

void KeyEditor::show_state() {
  field_->setPlaceholderText(tr_text(heard_ ? msg::ui_press_the_keys() : msg::ui_no_key()));
  field_->setText(heard_ ? tr_text(readable_name(*heard_)) : describe(value_));
  field_->setCursorPosition(0);
  button_->setText(tr_text(heard_ ? msg::ui_click_cancels() : msg::ui_capture()));
}

void KeyEditor::listen() {
  heard_.emplace();
  field_->setFocus();
  field_->grabKeyboard();
  field_->grabMouse();
  show_state();
}

void KeyEditor::end_listening(bool is_taken) {
  const Chord chord = *std::exchange(heard_, std::nullopt);
  field_->releaseKeyboard();
  field_->releaseMouse();
  show_state();
  if (is_taken) enter(literal_of(with_either_side(chord)));
}

bool KeyEditor::hear(QEvent& event) {
  std::optional<Key> pressed;
  switch (event.type()) {
    case QEvent::ShortcutOverride: break;
    case QEvent::KeyPress: try { pressed = desktop_.key_of(static_cast<QKeyEvent&>(event));
      } catch (const Failure& failure) {
        end_listening(false);
        show_failure(this, failure);
      }
      break;
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonPress: pressed = key_of_button(static_cast<QMouseEvent&>(event).button()); break;
    case QEvent::KeyRelease:
      if (!static_cast<QKeyEvent&>(event).isAutoRepeat() && !heard_->keys().empty()) end_listening(true);
      break;
    case QEvent::MouseButtonRelease:
      end_listening(static_cast<QMouseEvent&>(event).button() != Qt::LeftButton && !heard_->keys().empty());
      break;
    case QEvent::FocusOut:
    case QEvent::Hide: end_listening(false); return false;
    default: return false;
  }
  if (pressed) {
    heard_ = *heard_ + Chord(*pressed);
    show_state();
  }
  event.accept();
  return true;
}

bool KeyEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (heard_) return hear(*event);
  const bool is_click =
      event->type() == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
  if (is_click && isEnabled()) listen();
  return is_click;
}

}  // namespace sindarin::studio
