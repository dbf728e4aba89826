#include "studio/capture/run_keys.hpp"

#include <QComboBox>

#include "base/environment.hpp"
#include "desktop/choice_words.hpp"
#include "studio/capture/messages.hpp"
#include "studio/kit/key_names.hpp"
#include "studio/kit/widgets.hpp"

namespace sindarin::studio {
namespace {

// Keys that games and the Studio itself seldom need.
constexpr std::array spare_keys = {Key::Pause,
                                   Key::ScrollLock,
                                   Key::Escape,
                                   Key::Insert,
                                   Key::Home,
                                   Key::End,
                                   Key::PageUp,
                                   Key::PageDown,
                                   key_after(Key::F1, 3),
                                   key_after(Key::F1, 7),
                                   key_after(Key::F1, 11)};

std::optional<Key> pause_key_of_environment() {
  return find_key(to_qt(environment_variable("SINDARIN_PAUSE_KEY")).remove('\'').toStdString());
}

void offer_keys(QComboBox& list, std::optional<Key> chosen, std::optional<Key> taken) {
  std::vector<Key> keys(spare_keys.begin(), spare_keys.end());
  if (chosen && std::ranges::count(keys, *chosen) == 0) keys.push_back(*chosen);
  for (const Key key : keys) {
    if (key == taken) continue;
    list.addItem(tr_text(readable_name(key)), to_qt(key_name(key)));
    if (key == chosen) list.setCurrentIndex(list.count() - 1);
  }
  list.setMaxVisibleItems(list.count());
}

}  // namespace

RunKeys run_keys_of(const Settings& settings) {
  const Key stop = chosen_stop_key(find_key(settings.stop_key.toStdString()));
  std::optional<Key> pause = find_key(settings.pause_key.toStdString());
  if (!pause || pause == stop) pause = pause_key_of_environment();
  return {.stop = stop, .pause = pause == stop ? std::nullopt : pause};
}

void add_run_key_lists(QBoxLayout* row, Settings& settings) {
  auto* stop = add_field<QComboBox>(row, "stop_key", msg::ui_stop_key);
  auto* pause = add_field<QComboBox>(row, "pause_key", msg::ui_pause_key);
  const auto fill = [stop, pause, &settings] {
    RunKeys keys;
    try {
      keys = run_keys_of(settings);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): a run will say so, unless a key is chosen here first.
    }
    stop->clear();
    offer_keys(*stop, keys.stop, std::nullopt);
    pause->clear();
    // A run that is given no key takes the environment's.
    if (!keys.pause || !pause_key_of_environment()) pause->addItem(tr_text(msg::ui_no_key()));
    offer_keys(*pause, keys.pause, keys.stop);
  };
  const auto keep_in = [&](QComboBox* list, QString& setting) {
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(list, &QComboBox::activated, list, [list, &setting, &settings, fill] {
      setting = list->currentData().toString();
      if (settings.pause_key == settings.stop_key) settings.pause_key.clear();
      fill();
      settings.save_now();
    });
  };
  keep_in(stop, settings.stop_key);
  keep_in(pause, settings.pause_key);
  localise(stop, fill);
}

}  // namespace sindarin::studio
