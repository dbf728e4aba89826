#include "studio/output/place_link.hpp"

#include "studio/kit/texts.hpp"

namespace sindarin::studio {

QVariant link_to(const Place& place) {
  return QVariantList{to_qt(place.file), qulonglong{place.line}, qulonglong{place.column}};
}

bool leads_somewhere(const QVariant& link) {
  return link.toList().value(1).toULongLong() != 0;
}

void follow_link(const QVariant& link, const PlaceHandler& go_to) {
  if (!leads_somewhere(link)) return;
  const QVariantList parts = link.toList();
  go_to({.file = parts[0].toString().toStdString(), .line = parts[1].toULongLong(), .column = parts[2].toULongLong()});
}

}  // namespace sindarin::studio
