#pragma once

#include "studio/session.hpp"

namespace sindarin::test {

struct Look {
  std::string language;
  std::string theme;
  int scale = 1;
  std::function<std::string(const std::string& state)> path_for;  // Empty if that picture is not wanted.
};

// The Studio at its first start on a small laptop's screen, in front of a made-up game.
class Photographer : public StudioSession {
 protected:
  explicit Photographer(const Look& look);

  void shoot(const std::string& state);
  [[nodiscard]] std::string say(const char* english, const char* spanish) const {
    return look_.language == "es" ? spanish : english;
  }
  void await_front();
  [[nodiscard]] int scale() const { return look_.scale; }
  [[nodiscard]] Point in_game(std::int64_t x, std::int64_t y) const {
    return {(190 + x) * scale(), (170 + y) * scale()};
  }
  // A health bar at [20, 20, 160, 14], a hero, and a pack with a bandage in it at [490, 330].
  [[nodiscard]] Image game_picture();

  XClient game{server.display()};

 private:
  Look look_;
};

// Each starts a Studio of its own.
void shoot_panels(const Look& look);
void shoot_sharing(const Look& look);
void shoot_editing(const Look& look);
void shoot_starters(const Look& look);
void shoot_running(const Look& look);
void shoot_capturing(const Look& look);
void shoot_steps(const Look& look);
void shoot_rooms(const Look& look);

}  // namespace sindarin::test
