#pragma once

#include <QLabel>
#include <QPushButton>
#include <functional>

#include "base/message.hpp"
#include "espacios/window/theme.hpp"

namespace sindarin::espacios {

// What the game says under the board. Its height never changes within a theme, so that the board stays where it is.
class Footer final : public QWidget {
 public:
  Footer();

  // After the window has been dressed.
  void fit(const Theme& theme);
  // It takes away what was offered.
  void say(const Message& message);
  // On a line of its own, which only the cpc theme has.
  void ask(const Message& question);
  // A button beside what was last said. There can be two.
  void offer(Phrase<0> caption, std::function<void()> run, bool by_enter = true);
  // False if there is no offer that Enter takes.
  bool take_offer();

 private:
  struct Offer {
    QPushButton* button = nullptr;
    std::function<void()> run;
    bool by_enter = false;
  };

  QLabel* question_;
  QLabel* remark_;
  std::array<Offer, 2> offers_;
};

}  // namespace sindarin::espacios
