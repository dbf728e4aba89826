#pragma once

#include <QListWidget>

#include "base/values/image.hpp"

namespace sindarin::studio {

// A row of thumbnails with captions, of which one is chosen.
class PictureStrip final : public QListWidget {
 public:
  struct Entry {
    SharedImage picture;
    QString caption;
    bool is_faulty = false;
  };

  explicit PictureStrip(QSize room);

  // It emits no signal.
  void show_entries(const std::vector<Entry>& entries, int chosen);

 private:
  std::vector<SharedImage> pictures_;
};

}  // namespace sindarin::studio
