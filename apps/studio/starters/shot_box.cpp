#include "studio/starters/shot_box.hpp"

#include "studio/kit/widgets.hpp"
#include "studio/pictures/thumbnails.hpp"

namespace sindarin::studio {

ShotBox::ShotBox(Phrase<0> name, const Message& invitation, int height) : QLabel(tr_text(invitation)) {
  name_widget(this, "shot", name);
  setFrameShape(QFrame::StyledPanel);
  setBackgroundRole(QPalette::Base);
  setForegroundRole(QPalette::PlaceholderText);
  setAutoFillBackground(true);
  setAlignment(Qt::AlignCenter);
  setWordWrap(true);
  setMargin(4);
  setFixedHeight(height);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ShotBox::present(const Image& picture) {
  setPixmap(thumbnail_of(picture, contentsRect().size() - (2 * QSize(margin(), margin())), devicePixelRatio()));
}

}  // namespace sindarin::studio
