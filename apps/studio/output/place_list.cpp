#include "studio/output/place_list.hpp"

#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>

#include "studio/kit/widgets.hpp"

namespace sindarin::studio {

PlaceList::PlaceList(const char* id, Phrase<0> name, std::vector<Phrase<0>> headings, int stretched,
                     Phrase<0> when_empty, PlaceHandler go_to)
    : when_empty_(when_empty) {
  name_widget(this, id, name);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setAllColumnsShowFocus(true);
  setFrameShape(QFrame::NoFrame);
  localise(this, [this, headings = std::move(headings)] {
    QStringList labels;
    for (const Phrase<0>& heading : headings) labels.push_back(tr_text(heading()));
    setHeaderLabels(labels);
  });
  header()->setStretchLastSection(false);
  header()->setResizeContentsPrecision(0);
  header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
  const auto follow = [go_to = std::move(go_to)](const QTreeWidgetItem* row) {
    follow_link(row->data(0, Qt::UserRole), go_to);
  };
  connect(this, &QTreeWidget::itemClicked, this, follow);
  connect(this, &QTreeWidget::itemActivated, this, follow);
}

QTreeWidgetItem* PlaceList::add_row(const QStringList& cells, const Place& place) {
  auto* row = new QTreeWidgetItem(cells);
  row->setData(0, Qt::UserRole, link_to(place));
  addTopLevelItem(row);
  return row;
}

QString PlaceList::label_of(const Place& place) {
  return place.line == 0 ? QString() : QFileInfo(to_qt(place.file)).fileName() + ':' + QString::number(place.line);
}

void PlaceList::paintEvent(QPaintEvent* event) {
  QTreeWidget::paintEvent(event);
  if (topLevelItemCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(palette().placeholderText().color());
  painter.drawText(viewport()->rect().adjusted(8, 6, -8, 0), Qt::TextWordWrap, tr_text(when_empty_()));
}

}  // namespace sindarin::studio
