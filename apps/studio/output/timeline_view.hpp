#pragma once

#include <QSplitter>

#include "studio/output/place_list.hpp"
#include "worker/protocol.hpp"

namespace sindarin::studio {

// A dry run's events, beside a picture of the screen with the pointer's path and the clicks on it.
class TimelineView final : public QSplitter {
 public:
  explicit TimelineView(PlaceHandler go_to);

  void start(const QImage& screen);
  void add(const worker::TimelineEvent& event);

 private:
  class Map;

  PlaceList* rows_;
  Map* map_;
  QFont code_font_;
  std::vector<Message> words_;  // By row.
};

}  // namespace sindarin::studio
