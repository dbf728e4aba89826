// What a room's floor shows at one moment.
#pragma once

#include <QColor>
#include <QPointF>
#include <QString>
#include <optional>
#include <vector>

#include "base/values/geometry.hpp"
#include "wired/check/room.hpp"

namespace sindarin::studio {

// How a furni is drawn: the same for all its copies, and whatever its state.
struct FurniStyle {
  enum class Shape : std::uint8_t {
    Plain,
    Emblem,
    Wall,
    Gate,
    Dice,
    Finish,
    Switch,
    Portal,
    Seat,
    Ball,
    Lamp,
    Plant,
    Coin,
    Trophy,
    Arrow,
    Ice,
    Gem,
    Ladder,
    Snake,
    Mud,
    Rock,
    Table,
    Board,
  };

  Shape shape = Shape::Plain;
  QRgb color = 0;
  int emblem = 0;
  bool is_solid = false;
  bool shows_name = true;

  friend auto operator<=>(const FurniStyle&, const FurniStyle&) = default;
};

// A furni or a user.
struct Piece {
  std::uint64_t key = 0;  // It stays the same from one moment to the next.
  QString name;
  Point tile;
  QPointF shift;  // From the middle of its tile, in tiles.
  bool is_marked = false;

  friend bool operator==(const Piece&, const Piece&) = default;
};

struct FurniPiece : Piece {
  FurniStyle style;
  QString type;
  wired::Int state = 0;
  bool is_hidden = false;

  friend bool operator==(const FurniPiece&, const FurniPiece&) = default;
};

struct UserPiece : Piece {
  std::optional<wired::Team> team;
  wired::Int score = 0;
  bool is_frozen = false;
  qreal size = 1;    // Less in a crowd.
  qreal stride = 0;  // How much of a step is done, from 0 to 1.

  friend bool operator==(const UserPiece&, const UserPiece&) = default;
};

struct Bubble {
  enum class Kind : std::uint8_t { Speech, Action, Message };

  Kind kind = Kind::Speech;
  QString user;  // Empty for the whole room.
  QString text;
  qreal opacity = 1;

  friend bool operator==(const Bubble&, const Bubble&) = default;
};

// Where something has just appeared.
struct Ripple {
  Point tile;
  qreal spread = 0;  // From 0 to 1.

  friend bool operator==(const Ripple&, const Ripple&) = default;
};

struct RoomScene {
  std::optional<Region> floor;  // Nothing if it has no edge.
  std::vector<FurniPiece> furni;
  std::vector<UserPiece> users;
  std::vector<Bubble> bubbles;  // The oldest first.
  std::vector<Ripple> ripples;
  Region marked_area;

  friend bool operator==(const RoomScene&, const RoomScene&) = default;
};

// The room as it is declared, with the furni in their order.
RoomScene scene_of(const wired::Room& room);

QColor color_of(wired::Team team);

}  // namespace sindarin::studio
