#include "studio/panel/macro_card.hpp"

#include "studio/kit/texts.hpp"
#include "studio/output/place_list.hpp"
#include "studio/panel/messages.hpp"

namespace sindarin::studio {
namespace {

Message describe_ability(assist::Ability ability) {
  switch (ability) {
    case assist::Ability::StartsPrograms: return msg::ui_can_start_programs();
    case assist::Ability::WritesFiles: return msg::ui_can_write_files();
    case assist::Ability::ReadsClipboard: return msg::ui_can_read_clipboard();
    case assist::Ability::WatchesTyping: return msg::ui_can_watch_typing();
    case assist::Ability::CallsUnseenScripts: break;
  }
  return msg::ui_can_call_unseen();
}

}  // namespace

void describe_macro(Card& card, const OpenedMacro& macro) {
  QStringList abilities;
  QStringList places;
  for (const auto& [ability, place] : macro.abilities()) {
    abilities.push_back("•  " + tr_text(describe_ability(ability)));
    places.push_back(tr_text(describe_ability(ability)) + ": " + PlaceList::label_of(place));
  }
  card.setToolTip(places.isEmpty() ? QString() : as_tooltip(places.join('\n')));
  if (macro.fault()) {
    card.present(Hue::Red, Icon::Error, tr_text(msg::ui_cannot_open_macro()),
                 tr_text(*macro.fault()).replace("\n\n", "\n"));
  } else if (!macro.can_run()) {
    card.present(Hue::Red, Icon::Error, tr_text(msg::ui_macro_has_errors()), tr_text(msg::ui_tell_its_author()));
  } else if (!abilities.isEmpty()) {
    card.present(Hue::Amber, Icon::Warning, tr_text(msg::ui_abilities()), abilities.join('\n'));
  } else {
    card.hide();
  }
}

}  // namespace sindarin::studio
